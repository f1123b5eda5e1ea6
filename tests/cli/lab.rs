use crate::folder::Folder;

#[test]
fn bench_finds_a_real_difference_early_and_resumes() {
    let folder = Folder::with(&[]);
    let command = "bench --algo anneal --sweep hot=40,1000 --set cold=40 --config default --config cold=300,aim=0 \
                   --boards 64 --playouts 3000 --stop-early --json";
    let first = folder.ok(command).json();
    assert_eq!(first["rows"].as_array().unwrap().len(), 4);
    assert_eq!(first["rows"][3]["difference"]["verdict"], "worse");
    assert_eq!(first["stopped_early"], true);
    let journal = folder.read("bench.jsonl");
    assert_eq!(folder.ok(command).says("results came from").json()["signature"], first["signature"]);
    assert_eq!(folder.read("bench.jsonl"), journal);
}

#[test]
fn bench_prints_every_style_and_holds_results_against_a_table() {
    let folder = Folder::with_boards(2);
    folder.write("published.csv", "board,=old,new\nigra.01,1,90000\nigra.02,2,90000\n");
    let command = "bench . --algo nmcs,nrpa --playouts 20,200 --best published.csv";
    folder.ok(&format!("{command} --plot plot.svg")).says("180000").says("Signature");
    folder.ok(&format!("{command} --markdown")).says("| nrpa | 200 playouts |");
    assert_eq!(folder.ok(&format!("{command} --csv")).says(",gap to =old,gap to new").stdout.lines().count(), 5);
    assert_eq!(folder.ok(&format!("{command} --json")).json()["published"][6]["matched_or_beaten"], 2);
    assert!(folder.read("plot.svg").contains("playouts a board"));
    folder.run("bench . --results igra.01.in").exits(1).says("not a journal");
}

#[test]
fn the_signature_is_the_same_on_both_kernels_and_moves_with_the_search() {
    let folder = Folder::with(&[]);
    let signature = |flags: &str| {
        folder.ok(&format!("bench --signature --playouts 200 {flags}")).stdout.trim().parse::<u32>().unwrap()
    };
    assert_eq!(signature(""), signature("--kernel portable"));
    assert_ne!(signature(""), signature("--set hot=5"));
}

#[test]
fn tune_keeps_to_its_limits_and_writes_a_file_that_solve_reads() {
    let folder = Folder::with_boards(2);
    let command = "tune . --time 2ms --total-time 500ms --jobs 2 --fix aim=0.5 --range hot=20..21";
    folder.ok(command).says("Against the defaults, on 1 unseen boards");
    let tuned: toml::Table = folder.read("tuned.toml").parse().unwrap();
    assert_eq!(tuned["aim"].as_float(), Some(0.5));
    assert!((20.0..=21.0).contains(&tuned["hot"].to_string().parse::<f64>().unwrap()));
    folder.ok("solve . --time 1ms --params tuned.toml");
    folder.ok(command).says("results came from");
    folder.run("tune --time 1s --total-time 2s").exits(2).says("too short");
    folder.run("tune --total-time 1h --range hto=1..2").exits(2).says("did you mean `hot`");
}

#[cfg(unix)]
#[test]
fn tune_survives_ctrl_c() {
    let folder = Folder::with(&[]);
    let command = "tune --time 5ms --total-time 1h";
    folder.signal_once_written(command, "tuned.toml.journal", "-INT").exits(130);
    assert!(!folder.path("tuned.toml").exists());
    folder.ok("tune --time 5ms --total-time 700ms").says("results came from");
}
