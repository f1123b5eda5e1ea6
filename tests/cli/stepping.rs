use crate::folder::{Folder, SMALL, SMALL_ANSWER};

#[test]
fn stepping_goes_back_as_far_as_the_first_move() {
    let folder = Folder::with(&[("x.in", SMALL), ("x.out", SMALL_ANSWER)]);
    let shown = folder.pipe("show x.in x.out --step", "\n\nb\nB\nb\n").exits(0).says("The end.").stdout;
    let moves: String = shown.lines().filter_map(|line| line.strip_prefix("Move ")?.get(..1)).collect();
    assert_eq!(moves, "12321123");
}
