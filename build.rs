//! Gives the Windows programs their icon, and tells the tests whether others' puzzles are at hand.

use std::{env, path::Path};

const ICON: &str = "assets/icon.ico";
const SHARED: &str = "../shared/outside";

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        add_icon();
    }
    look_for_shared_data();
}

fn add_icon() {
    println!("cargo::rerun-if-changed={ICON}");
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon(ICON).set("ProductName", "Brickwork").set("FileDescription", "Brickwork");
    // A type check from Linux has no resource compiler, and needs none.
    if let Err(error) = resource.compile() {
        println!("cargo::warning=the programs will have no icon: {error}");
    }
}

/// A test cannot skip itself once it runs, so it has to be marked as ignored beforehand.
fn look_for_shared_data() {
    println!("cargo::rustc-check-cfg=cfg(has_shared_data)");
    if Path::new(SHARED).is_dir() {
        println!("cargo::rustc-cfg=has_shared_data");
        // Watching a missing path would rebuild the crate every time.
        println!("cargo::rerun-if-changed={SHARED}");
    }
}
