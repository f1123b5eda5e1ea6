use crate::folder::Folder;
use serde_json::Value;

/// The least that is not refused.
const BRIEF: &str = "tune --jobs 1 --playouts 30 --total-playouts 7500 --json";

fn names(findings: &Value) -> Vec<&str> {
    let effects = findings["effects"].as_array().unwrap();
    let mut names: Vec<&str> = effects.iter().map(|effect| effect["name"].as_str().unwrap()).collect();
    names.sort_unstable();
    names
}

#[test]
fn tune_mends_a_bad_value_says_so_first_and_writes_a_file_that_solve_follows() {
    let folder = Folder::with_boards(1);
    let command = "tune --algo anneal --jobs 1 --playouts 1000 --total-playouts 400_000 --only cold,delay,drop \
                   --set cold=300 --fix aim=0.5 --range hot=20..21";
    let run = folder.ok(&format!("{command} --json --plot plot.svg")).says("can be told from none");
    let findings = run.json();
    let first = &findings["effects"][0];
    assert_eq!((&first["name"], &first["start"], &first["adopted"]), (&"cold".into(), &300.0.into(), &true.into()));
    let [low, effect, high] = ["low", "effect", "high"].map(|field| first[field].as_f64().unwrap());
    assert!(0.0 < low && low < effect && effect < high);
    assert_eq!(findings["check"]["against_start"]["verdict"], "better");
    assert!(names(&findings).iter().all(|name| folder.read("plot.svg").contains(&format!("\n{name}\n"))));

    let tuned: toml::Table = folder.read("tuned.toml").parse().unwrap();
    let number = |name: &str| tuned[name].to_string().parse::<f64>().unwrap();
    assert_eq!((number("aim"), number("cold")), (0.5, first["value"].as_f64().unwrap()));
    assert!((20.0..=21.0).contains(&number("hot")) && !tuned.contains_key("crowd"));
    let solved = folder.ok("solve . --print --json --playouts 1000 --params tuned.toml");
    assert!(solved.json()["algorithm"] == "anneal" && !solved.stderr.contains("warning"), "{}", solved.stderr);

    let journal = folder.read("tuned.toml.journal");
    folder.ok(command).says("results came from").says("gain at 1000 playouts").says("unseen boards at 1000 playouts");
    assert_eq!(folder.read("tuned.toml.journal"), journal);
}

#[test]
fn tune_takes_the_parameters_that_matter_and_keeps_them_following_the_budget() {
    let folder = Folder::with(&[]);
    for (flags, expected) in [
        ("--set rejoin=0.2", "cold deduction_weight hot leftover_cost likeness_cost main_weight"),
        ("--rules former", "group_cost loner_cost stack_cost stretch_cost tile_cost"),
        (
            "--algo nrpa --size 8",
            "deduction_weight learning_rate leftover_cost level_iterations pairs_scale search_length",
        ),
        ("--algo nmcs --size 8 --only level", "search_length"),
        ("--algo nmcs --size 8 --only level --range level=0..2", "level"),
        ("--rules clickomania --range chains=1..3 --fix hot", "chains cold leftover_cost likeness_cost"),
    ] {
        assert_eq!(names(&folder.ok(&format!("{BRIEF} {flags}")).json()).join(" "), expected);
    }
    folder.ok(&format!("{BRIEF} --only chains")).says("`crowd` buys work that --playouts does not count");
    for (flags, refusal) in [
        ("--only patchwork", "`patchwork` has no effect here"),
        ("--algo nrpa --range hot=5..50", "`hot` has no effect on --algo nrpa"),
        ("--only hot --fix hot=5", "`hot` is fixed"),
        ("--algo beam --only beam_width", "give it a --range"),
        ("--range hto=1..2", "did you mean `hot`"),
        ("--algo nmcs --playout tabu --fix search_length", "name others with --only"),
    ] {
        folder.run(&format!("{BRIEF} {flags}")).exits(2).says(refusal);
    }
}

#[test]
fn tune_refuses_a_time_that_resolves_nothing_and_says_what_would_work() {
    let folder = Folder::with(&[]);
    let refused = folder.run("tune --time 5m --total-time 30m").exits(2).says("too short");
    refused.says("give --total-time 17h").says("or tune for --time 4s700ms");
    assert!(!folder.path("tuned.toml.journal").exists());
    folder.run("tune --until 07:00 --total-time 1h").exits(2);
    folder.run("tune --total-playouts 1000").exits(2).says("needs --playouts");
    let shortened = folder.ok("tune --algo nrpa --size 6 --jobs 1 --playouts 1600 --total-playouts 80000 --json");
    assert_eq!(shortened.says("will be those at 400 playouts").json()["longest_budget"], "400 playouts");
}

#[test]
fn a_larger_allowance_extends_a_tuning_on_the_users_boards() {
    let folder = Folder::with_boards(2);
    let first = folder.ok(&format!("{BRIEF} . --set cold=100")).json();
    assert_eq!(first["check"]["boards"], 1);
    let extended = folder.ok(&format!("{} . --set cold=100", BRIEF.replace("7500", "15000")));
    let recalled: u64 = extended.stderr.split("note: ").last().unwrap().split(' ').next().unwrap().parse().unwrap();
    assert!(2 * recalled >= first["runs"].as_u64().unwrap() - 16, "{recalled}");
}

#[test]
fn a_timed_tuning_that_is_run_again_searches_nothing() {
    let folder = Folder::with(&[]);
    let command = "tune --time 1ms --total-time 500ms --jobs 2 --json";
    let first = folder.ok(command).json();
    assert!(names(&first).contains(&"crowd"));
    let journal = folder.read("tuned.toml.journal");
    assert_eq!(folder.ok(command).json(), first);
    assert_eq!(folder.read("tuned.toml.journal"), journal);
}

#[cfg(unix)]
#[test]
fn tune_survives_ctrl_c() {
    let folder = Folder::with(&[]);
    folder.signal_once_written("tune --time 1ms --total-time 1h", "tuned.toml.journal", "-INT").exits(130);
    assert!(!folder.path("tuned.toml").exists());
    folder.ok("tune --time 1ms --total-time 500ms").says("results came from");
}

#[test]
fn the_earlier_file_plays_and_is_never_replaced_without_being_kept() {
    let folder = Folder::with(&[]);
    let tune = "tune --algo anneal --jobs 1 --playouts 300 --total-playouts 90000 --set cold=300 --json";
    let mended = folder.ok(&format!("{tune} --only cold")).json();
    assert_eq!(mended["effects"][0]["effect"], mended["check"]["against_start"]["mean"]);
    assert!(mended["check"]["against_auto"]["mean"].is_number() && folder.read("tuned.toml").contains("`auto`"));

    let unable = folder.ok(&format!("{tune} --only delay")).json();
    assert_eq!(unable["parameters"], mended["parameters"]);
    assert!(folder.read("tuned.toml").contains("its values stay") && !folder.path("tuned.toml.aside-1").exists());

    let earlier = folder.read("tuned.toml");
    let fixed = folder.ok(&format!("{tune} --only delay --fix cold")).says("is kept as").json();
    assert_eq!((&fixed["parameters"]["cold"], folder.read("tuned.toml.aside-1")), (&300.0.into(), earlier));
    assert_eq!(fixed["check"]["against_earlier_file"]["verdict"], "worse");
}

#[test]
fn the_check_counts_boards_and_not_the_runs_on_them() {
    let folder = Folder::with_boards(8);
    let check = &folder.ok(&format!("{BRIEF} . --set cold=100")).json()["check"];
    assert_eq!([&check["boards"], &check["against_defaults"]["pairs"]], [2, 2]);
}

#[test]
fn boards_of_mixed_sizes_are_not_tuned_as_one() {
    let folder = Folder::with_boards(2);
    folder.ok("generate --count 1 --size 10 --name small --out-dir .");
    folder.run(&format!("{BRIEF} .")).exits(2).says("different sizes, 15x15 and 10x10");
}

#[test]
fn bench_compares_a_lone_parameter_file_with_the_defaults() {
    let folder = Folder::with(&[("mine.toml", "hot = 50\n")]);
    let rows = &folder.ok("bench --params mine.toml --playouts 50 --boards 2 --json").json()["rows"];
    assert_eq!([&rows[0]["configuration"], &rows[1]["configuration"]], ["default", "mine.toml"]);
}
