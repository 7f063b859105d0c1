fn main() -> std::process::ExitCode {
    brickwork::command_line()
}
