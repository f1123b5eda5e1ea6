use crate::folder::Folder;

#[test]
fn params_lists_those_of_the_algorithm_with_the_few_that_matter_first() {
    let folder = Folder::with(&[]);
    let listed = |flags: &str, wanted: fn(&serde_json::Value) -> bool| -> Vec<String> {
        let json = folder.ok(&format!("params --json {flags}")).json();
        let entries = json["parameters"].as_array().unwrap();
        assert!(entries.is_sorted_by_key(|entry| entry["matters"] != true));
        entries.iter().filter(|entry| wanted(entry)).map(|entry| entry["name"].as_str().unwrap().into()).collect()
    };
    let matters = |entry: &serde_json::Value| entry["matters"] == true;
    assert_eq!(
        listed("--algo nmcs", |_| true),
        ["pairs_scale", "search_length", "colour_gap", "level", "pairs_from", "width", "memory"]
    );
    assert_eq!(
        listed("--rules former", matters),
        ["group_cost", "loner_cost", "stack_cost", "tile_cost", "stretch_cost"]
    );
    assert!(listed("", |entry| entry["acts_only"].is_string()).contains(&"patchwork".into()));
    assert!(listed("--size 12", matters).contains(&"patchwork".into()));
    assert!(listed("--size 32", matters).contains(&"second_cost".into()) && listed("", matters).len() <= 10);
    folder.ok("params --rules standard").says("These matter most").says("5.5  0.5 to 300");
    assert!(!folder.ok("params").says("`--all` lists").stdout.contains("likeness_reach"));
    folder.ok("params --all").says("likeness_reach").says("These have no effect here");
}

#[test]
fn no_help_lists_the_parameters() {
    let folder = Folder::with(&[]);
    for command in ["solve", "bench", "tune", "bot", "params"] {
        assert!(!folder.ok(&format!("{command} --help")).stdout.contains("likeness_reach"));
    }
}

#[test]
fn solve_and_bench_warn_of_a_parameter_that_does_nothing() {
    let folder = Folder::with_boards(1);
    for command in ["solve . --print --playouts 50", "bench . --playouts 50"] {
        let warnings = |flags: &str| folder.ok(&format!("{command} --quiet {flags}")).stderr;
        assert!(warnings("--algo nrpa --set hot=5").contains("`hot` has no effect on --algo nrpa"));
        assert!(warnings("--set patchwork=1").contains("`patchwork` has no effect here: it acts only on boards of"));
        assert!(warnings("--set rejoin=0").contains("several races"));
        assert!(!warnings("--set hot=5 --set cleared_gain=5 --rules standard").contains("warning"));
        folder.run(&format!("{command} --set alpha=1")).exits(2).says("did you mean `learning_rate`");
    }
}

#[test]
fn a_file_chooses_the_search_unless_a_flag_does_and_says_when_it_is_far_from_home() {
    let folder = Folder::with_boards(1);
    let heading = "algo = 'nrpa'\nplayout = 'tabu'\nmove_code = 'cells'\ntuned_rules = 'contest'\ntuned_size = '15x15'";
    folder.write("p.toml", format!("{heading}\ntuned_colours = 5\ntuned_playouts = 50\nlearning_rate = 2\n"));
    for command in ["solve . --print --seed 1 --threads 1", "bench . --signature"] {
        let run = |flags: &str| folder.ok(&format!("{command} --quiet --playouts {flags}"));
        let from_file = run("50 --algo nrpa --params p.toml");
        assert_eq!(from_file.stderr, "");
        assert_eq!(
            from_file.stdout,
            run("50 --algo nrpa --playout tabu --move-code cells --set learning_rate=2").stdout
        );
        let overruled = run("50 --algo gnrpa --playout saving --params p.toml");
        assert_eq!(overruled.stdout, run("50 --algo gnrpa --move-code cells --set learning_rate=2").stdout);
        overruled.says("p.toml was tuned for --algo nrpa, --playout tabu;");
        run("500 --algo nrpa --params p.toml --rules standard").says("for --rules contest, 50 playouts a board;");
    }
    assert_eq!(folder.ok("solve . --print --json --playouts 50 --params p.toml").json()["algorithm"], "nrpa");
    folder
        .ok("bench --size 8 --colours 3 --boards 1 --playouts 50 --params p.toml")
        .says("tuned for 15x15, 5 colours;");
    assert!(folder.read("bench.jsonl").contains("algo=nrpa"));
    folder.pipe("bot --protocol clickomania --time 1ms --params p.toml", "2 2 1\nAA\nAA\n").exits(0).says("tuned for");
}
