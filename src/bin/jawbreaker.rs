fn main() -> std::process::ExitCode {
    samegame::internal::jawbreaker()
}
