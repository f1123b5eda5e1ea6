//! Tables that are declared a column at a time, so that each heading stands beside its figures.
use crate::view::table::{Field, Table};

pub struct Column(String, Vec<Field>);

pub fn column<T>(heading: impl Into<String>, rows: impl IntoIterator<Item = T>, field: impl Fn(T) -> Field) -> Column {
    Column(heading.into(), rows.into_iter().map(field).collect())
}

/// The columns must be equally long.
pub fn table(columns: &[Column]) -> Table {
    let mut table = Table::new(columns.iter().map(|column| &column.0));
    (0..columns[0].1.len()).for_each(|row| table.push(columns.iter().map(|column| column.1[row].clone())));
    table
}
