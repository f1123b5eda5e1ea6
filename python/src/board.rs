//! Boards, from text, rows or an array.
use crate::arguments::{Whole, bad_value, items, warn};
use crate::rules::{Rules, rules_of};
use crate::screenshot::{board_in_pixels, file_bytes};
use crate::spelling::{Spelling, refusal};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString};
use samegame::{BoardFile, Reader};

/// What an empty cell is in a list or an array.
const EMPTY: i8 = -1;

/// A board's text, and the rules that its format brought.
type Pickled = (String, Option<Rules>);

/// A board, from text in any format that the program reads, a list of rows, or an array.
///
/// The top row comes first. `-`, `.` and -1 are empty cells, and `empty` names one more symbol for them. The keywords
/// are the program's flags: `size=(9, 7)` checks the size and folds a single line, and `by_columns` is "bottom-up" or
/// "top-down".
///
/// A screenshot is a path, the bytes of a PNG or JPEG, or an array of RGB or RGBA pixels. `size`, `colours` and
/// `crop=(x, y, width, height)` settle doubts about it.
#[pyclass(frozen, module = "samegame")]
#[derive(Clone)]
pub struct Board {
    pub inner: samegame::Board,
    /// The rules that its format brought.
    pub own_rules: Option<samegame::Rules>,
}

impl Board {
    pub fn of(inner: &samegame::Board) -> Board {
        Board { inner: inner.clone(), own_rules: None }
    }

    fn of_file(py: Python, file: Result<BoardFile, samegame::Error>) -> PyResult<Board> {
        let file = file.map_err(refusal)?;
        file.notes().iter().try_for_each(|note| warn(py, note))?;
        match file.boards() {
            [board] => Ok(Board { inner: board.clone(), own_rules: file.rules().cloned() }),
            boards => Err(bad_value(format!("the text holds {} boards, and one is wanted", boards.len()))),
        }
    }

    /// A board, with the rules that were `given`, or else those of its format, or else the contest's.
    pub fn with_rules(tiles: &Bound<PyAny>, given: Option<&Bound<PyAny>>) -> PyResult<(Board, samegame::Rules)> {
        let given = given.map(rules_of).transpose()?;
        let board = Board::from_value(tiles, &Spelling::default(), given.as_ref())?;
        let rules = given.or(board.own_rules.clone()).unwrap_or_else(samegame::Rules::contest);
        Ok((board, rules))
    }

    fn from_value(tiles: &Bound<PyAny>, spelling: &Spelling, rules: Option<&samegame::Rules>) -> PyResult<Board> {
        let reader = spelling.reader(rules)?;
        if let Ok(board) = tiles.cast::<Board>() {
            if spelling.size.is_some() || spelling.by_columns.is_some() {
                return Err(bad_value(
                    "`size` and `by_columns` say how text or rows are laid out, and this is a Board",
                ));
            }
            Ok(board.get().clone())
        } else if let Some(bytes) = file_bytes(tiles)? {
            Board::of_file(tiles.py(), reader.read(bytes.as_bytes()))
        } else if let Some(board) = board_in_pixels(tiles, &reader)? {
            Ok(Board::of(&board))
        } else if let Ok(text) = tiles.cast::<PyString>() {
            Board::of_file(tiles.py(), reader.read(text.to_cow()?.as_bytes()))
        } else if let Ok(bytes) = tiles.cast::<PyBytes>() {
            Board::of_file(tiles.py(), reader.read(bytes.as_bytes()))
        } else {
            Board::of_rows(tiles, reader, spelling)
        }
    }

    fn of_rows(value: &Bound<PyAny>, reader: Reader, spelling: &Spelling) -> PyResult<Board> {
        let mut rows = items(value, "a board, which is text, a list of rows or an array")?;
        let is_flat = spelling.size.is_some_and(|(height, width)| height.checked_mul(width) == Some(rows.len()))
            && rows.iter().all(|row| word_for(row).is_ok());
        if is_flat {
            rows = vec![PyList::new(value.py(), rows)?.into_any()];
        }
        if !rows.iter().all(|row| row.is_instance_of::<PyString>()) {
            let cells_of = |row| items(row, "a row of cells")?.iter().map(word_for).collect();
            let cells: Vec<Vec<String>> = rows.iter().map(cells_of).collect::<PyResult<_>>()?;
            return Board::of_file(value.py(), reader.read_cells(&cells));
        }
        let lines: Vec<String> = rows.iter().map(text_of).collect::<PyResult<_>>()?;
        let board = Board::of_file(value.py(), reader.headings(false).read(lines.join("\n").as_bytes()))?;
        let found = if spelling.by_columns.is_some() { board.inner.columns() } else { board.inner.rows() };
        if found != rows.len() && rows.len() > 1 || lines.iter().any(|line| line.contains('\n')) {
            return Err(bad_value(format!("the {} items are not one row each", rows.len())));
        }
        Ok(Board { own_rules: None, ..board })
    }
}

fn text_of(row: &Bound<PyAny>) -> PyResult<String> {
    Ok(row.extract::<String>()?.trim_end().to_owned())
}

fn word_for(cell: &Bound<PyAny>) -> PyResult<String> {
    let is_whole_or_nan = |number: &f64| number.fract() == 0.0 && *number >= f64::from(EMPTY) || number.is_nan();
    let number = || cell.extract::<f64>().ok().filter(is_whole_or_nan).map(|number| number.to_string());
    let word = cell.extract::<String>().ok().filter(|word| word.split_whitespace().count() == 1).or_else(number);
    word.ok_or_else(|| {
        bad_value(format!("{cell:?} is not a cell, which is a whole number from -1, a letter or a word"))
    })
}

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (tiles, empty = None, *, size = None, by_columns = None, format = None, headings = None, cells = None, colours = None, crop = None))]
    #[expect(clippy::too_many_arguments, reason = "each is a keyword in Python")]
    fn new(
        tiles: &Bound<PyAny>,
        empty: Option<&Bound<PyAny>>,
        size: Option<(Whole<usize>, Whole<usize>)>,
        by_columns: Option<&str>,
        format: Option<&str>,
        headings: Option<&Bound<PyAny>>,
        cells: Option<&str>,
        colours: Option<Whole<usize>>,
        crop: Option<[Whole<u32>; 4]>,
    ) -> PyResult<Board> {
        let size = size.map(|(rows, columns)| (rows.0, columns.0));
        let colours = colours.map(|colours| colours.0);
        let crop = crop.map(|crop| crop.map(|pixels| pixels.0).into());
        Board::from_value(tiles, &Spelling { empty, size, by_columns, format, headings, cells, colours, crop }, None)
    }

    #[getter]
    fn rows(&self) -> usize {
        self.inner.rows()
    }

    #[getter]
    fn columns(&self) -> usize {
        self.inner.columns()
    }

    /// The number of tiles.
    #[getter]
    fn tiles(&self) -> usize {
        self.inner.tiles()
    }

    /// The rows, top row first: 0 for `a` or `0`, 1 for `b` or `1`, and -1 for an empty cell.
    fn to_list(&self) -> Vec<Vec<i8>> {
        let number = |cell: &Option<u8>| cell.map_or(EMPTY, |colour| colour as i8);
        self.inner.cells().chunks(self.columns()).map(|row| row.iter().map(number).collect()).collect()
    }

    /// `to_list` as a NumPy array of `int8`.
    pub fn to_array<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("numpy")?.call_method1("array", (self.to_list(), "int8"))
    }

    fn _repr_svg_(&self) -> String {
        self.inner.to_svg()
    }

    fn __str__(&self) -> String {
        self.inner.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Board({:?})", self.__str__())
    }

    pub fn __eq__(&self, other: &Board) -> bool {
        self.to_list() == other.to_list()
    }

    fn __hash__(&self, py: Python) -> PyResult<isize> {
        self.to_list().concat().into_pyobject(py)?.str()?.hash()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Pickled)> {
        let own_rules = self.own_rules.clone().map(Rules);
        Ok((py.get_type::<Board>().getattr("_unpickle")?, (self.__str__(), own_rules)))
    }

    #[staticmethod]
    fn _unpickle(text: &str, own_rules: Option<&Rules>) -> PyResult<Board> {
        let colour = |letter: u8| (letter != b'-').then(|| letter.wrapping_sub(b'a'));
        let cells = Vec::from_iter(text.lines().flat_map(str::bytes).map(colour));
        let (rows, columns) = (text.lines().count(), text.lines().next().map_or(0, str::len));
        let inner = samegame::Board::from_cells(rows, columns, &cells).map_err(bad_value)?;
        Ok(Board { inner, own_rules: own_rules.map(|rules| rules.0.clone()) })
    }
}

/// A board of evenly drawn colours: the one that `samegame generate --seed` prints.
#[pyfunction]
#[pyo3(
    signature = (rows = Whole(15), columns = Whole(15), colours = Whole(5), seed = Whole(1)),
    text_signature = "(rows=15, columns=15, colours=5, seed=1)"
)]
pub fn generate(rows: Whole<usize>, columns: Whole<usize>, colours: Whole<usize>, seed: Whole<u64>) -> PyResult<Board> {
    Ok(Board::of(&samegame::Board::random(rows.0, columns.0, colours.0, seed.0).map_err(bad_value)?))
}
