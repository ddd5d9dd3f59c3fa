fn main() -> std::process::ExitCode {
    shakki::run()
}
