//! Tables of best scores.
use crate::formats::best_scores::BestScores;
use crate::formats::note;

/// The best score of board `a`, and the notes.
fn best(text: &str, chosen: &[&str]) -> (Option<i64>, String) {
    let chosen: Vec<String> = chosen.iter().map(|&column| column.into()).collect();
    let table = BestScores::parse(text, &chosen).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    (table.best("a", Default::default()), note::messages("f".as_ref(), &table.notes).join("\n"))
}

#[test]
fn only_columns_of_scores_are_used_and_the_choice_is_told() {
    let cases = [
        ("board,score,year,seed,playouts\na,70,2016,99999,1e6\n", "are `score`, and not `year`, `seed`, `playouts`"),
        ("board,nmcs_2009,web_record_2016,best_year\na,70,60,2016\n", "`web_record_2016`, and not `best_year`"),
        ("board,best,jahr\na,70,2016\n", "and not `jahr`"),
        ("board,nrpa 10 s,time (s)\na,70,99.5\n", "are `nrpa 10 s`, and not `time (s)`"),
        ("board,fewest_moves\na,70\n", "are `fewest_moves`"),
        ("Results, 2024\nboard,2009,2016\na,60,70\n", "line 1: skipped"),
        (",board,nrpa\n0,b,5\n1,a,70\n", "and not column 1"),
        ("#,who,board,score\n99,Ann,a,70\n", "and not `#`, `who`"),
        ("board,source,score\n\"a\",\"Smith; Jones,\n\nand others\",70\n", "and not `source`"),
        ("| Board | Score | Year |\n|---|--:|---|\n| a | 70 | 2016 |\n", "and not `Year`"),
        ("# mine\nboard  score  year\na   70  2016\n", "line 1: skipped `# mine`"),
        ("board,best,year\n,-,\na,70,2016\n", "are `best`, and not `year`"),
        ("Best scores,by Ann,\nboard,best,year\n,points,AD\na,70,2016\n", "line 3: skipped `,points,AD`"),
        ("a,60,70\n", "are column 2, column 3"),
        ("board,score\na,70\nas of Monday\n", "line 3: skipped"),
    ];
    for (text, told) in cases {
        let (score, notes) = best(text, &[]);
        assert!(score == Some(70) && notes.contains(told), "{text:?} gave {score:?} with {notes}");
    }
    assert_eq!(best("board,best\na,70\n", &[]), (Some(70), String::new()));
}

#[test]
fn a_column_is_chosen_by_heading_or_number() {
    let text = "board,Old,new,year\na,5,70,2016\n";
    assert_eq!([&["old"][..], &["4"], &["old", "new"]].map(|chosen| best(text, chosen).0), [5, 2016, 70].map(Some));
    let refusal = |text, chosen: &[String]| BestScores::parse(text, chosen).unwrap_err().to_string();
    assert!(refusal(text, &["best".into()]).contains("`Old`, `new`, `year`"));
    assert!(refusal("board,year\na,2016\n", &[]).contains("--best-column"));
    assert!(refusal("board,score,by\na,1,\"Ann\nb,2,Bob\n", &[]).contains("line 2, column 5: this quote"));
}

#[test]
fn a_score_that_is_not_available_leaves_its_board_without_one() {
    for missing in ["N/A", "#N/A", "-", "NaN"] {
        for (text, score) in
            [("board,best\na,?\nb,5\n", None), ("b1,?\na,70\n", Some(70)), ("board best\nb ?\na 70\n", Some(70))]
        {
            assert_eq!(best(&text.replace('?', missing), &[]).0, score, "{text} with {missing}");
        }
    }
}
