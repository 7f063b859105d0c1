//! The window alone, for a desktop shortcut: on Windows it opens with no console.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    brickwork::window()
}
