mod outside;
mod tune;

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
fn bench_exports_each_run_and_its_course_and_tabulates_each_board() {
    let folder = Folder::with(&[]);
    let command =
        "bench --once --algo nmcs --set level=1 --playout random,tabu --size 8 --boards 2 --seeds 3 --per-board";
    let table = folder.ok(&format!("{command} --csv --runs runs.csv --trace trace.csv --curve curve.svg")).stdout;
    let records = |text: &str| -> Vec<Vec<String>> {
        text.lines().skip(1).map(|line| line.split(',').map(String::from).collect()).collect()
    };
    let runs = records(&folder.read("runs.csv"));
    assert_eq!(runs.len(), 12);
    let scores: Vec<f64> = runs[..3].iter().map(|run| run[4].parse().unwrap()).collect();
    let mean = scores.iter().sum::<f64>() / 3.0;
    let deviation = (scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / 2.0).sqrt();
    let best = scores.into_iter().fold(f64::MIN, f64::max);
    assert_eq!(records(&table)[0][1..4], [format!("{mean:.1}"), format!("{deviation:.1}"), best.to_string()]);

    let traces = records(&folder.read("trace.csv"));
    for run in runs {
        assert_eq!(traces.iter().rfind(|gain| gain[..4] == run[..4]).unwrap()[6], run[4]);
    }
    assert!(folder.read("curve.svg").contains("<polygon"));
    folder.ok(&format!("{command} --latex")).says("\\begin{tabular}").says("generated.02 &");
    folder.run("bench --once").exits(2).says("no end of its own");
}

#[cfg(unix)]
#[test]
fn ctrl_c_saves_the_best_game_of_a_single_search() {
    let folder = Folder::with_boards(1);
    folder.signal_once_written("solve . --once --algo nmcs --set level=5", "igra.01.out", "-INT").exits(130);
    folder.ok("check .");
}

#[test]
fn the_signature_is_the_same_on_every_kernel_and_moves_with_the_search() {
    let folder = Folder::with(&[]);
    let signature = |flags: &str| {
        folder.ok(&format!("bench --signature --playouts 200 {flags}")).stdout.trim().parse::<u32>().unwrap()
    };
    assert_eq!(signature(""), signature("--kernel portable"));
    assert_eq!(signature(""), signature("--kernel sse"));
    assert_ne!(signature(""), signature("--set hot=5"));
}
