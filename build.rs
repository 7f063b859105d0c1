//! Tells the tests whether the data that other people made is at hand.

use std::path::Path;

const SHARED: &str = "../shared/outside";

fn main() {
    // A test cannot skip itself once it runs, so it has to be marked as ignored beforehand.
    println!("cargo::rustc-check-cfg=cfg(has_shared_data)");
    println!("cargo::rerun-if-changed=build.rs");
    if Path::new(SHARED).is_dir() {
        println!("cargo::rustc-cfg=has_shared_data");
        // Watching a missing path would rebuild the crate every time.
        println!("cargo::rerun-if-changed={SHARED}");
    }
}
