use crate::folder::{Folder, Run};

const COMMANDS: [&str; 14] = [
    "solve",
    "status",
    "check",
    "generate",
    "show",
    "bot",
    "report",
    "bench",
    "tune",
    "params",
    "merge",
    "convert",
    "completions",
    "man",
];

#[test]
fn every_command_has_an_example_a_man_page_and_completions() {
    let folder = Folder::with(&[]);
    folder.ok("man --out-dir man");
    let completions = folder.ok("completions bash").stdout;
    for command in COMMANDS {
        let help = folder.ok(&format!("{command} --help")).stdout;
        assert!(help.split_once("Example").unwrap().1.contains(&format!("samegame {command} ")), "{command}");
        assert!(
            folder.read(&format!("man/samegame-{command}.1")).contains("SYNOPSIS") && completions.contains(command)
        );
    }
    Run::of(folder.jawbreaker("--help")).says("Example");
    assert!(folder.read("man/jawbreaker.1").contains("delay"));
    folder.ok("completions zsh --program jawbreaker").says("#compdef jawbreaker");
    folder.ok("params --all").says("learning_rate").says("0.05 to 3");
    folder.ok("--version").says(" kernel");
}

#[test]
fn short_help_fits_a_page_and_long_help_has_the_rest() {
    let folder = Folder::with(&[]);
    for command in COMMANDS {
        let lines = folder.ok(&format!("{command} -h")).stdout.lines().count();
        assert!(lines <= 60, "{command} -h has {lines} lines");
    }
    folder.ok("solve -h").says("popstar");
    folder.ok("solve --help").says("--prefix").says("--clear-bonus").says("popstar: 5k^2");
}

#[cfg(not(feature = "mpi"))]
#[test]
fn a_build_without_mpi_says_how_to_get_it() {
    Folder::with(&[]).run("solve . --mpi").exits(2).says("--features mpi");
}
