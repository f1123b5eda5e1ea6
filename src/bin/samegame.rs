fn main() -> std::process::ExitCode {
    samegame::internal::samegame()
}
