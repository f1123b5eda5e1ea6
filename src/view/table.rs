//! One table, as aligned text, Markdown, LaTeX, CSV or HTML. Users' text stays text in each.
use crate::formats::text::printable;
use console::{Alignment, measure_text_width, pad_str};

#[derive(Clone, Debug, Default)]
pub enum Field {
    #[default]
    Blank,
    Text(String),
    Number(String),
    /// Words that sort by a value.
    Quantity(String, f64),
}

impl Field {
    pub fn text(text: impl AsRef<str>) -> Field {
        Field::Text(printable(text.as_ref()))
    }

    pub fn number(number: impl ToString) -> Field {
        Field::Number(number.to_string())
    }

    pub fn maybe(number: Option<impl ToString>) -> Field {
        number.map_or(Field::Blank, Field::number)
    }

    pub fn as_str(&self) -> &str {
        match self {
            Field::Blank => "",
            Field::Text(text) | Field::Number(text) | Field::Quantity(text, _) => text,
        }
    }

    fn value(&self) -> Option<f64> {
        match self {
            Field::Blank | Field::Text(_) => None,
            Field::Number(text) => text.parse().ok(),
            Field::Quantity(_, value) => Some(*value),
        }
    }
}

pub struct Table {
    /// The headings first. All rows are as long.
    rows: Vec<Vec<Field>>,
}

impl Table {
    pub fn new<S: AsRef<str>>(headings: impl IntoIterator<Item = S>) -> Table {
        Table { rows: vec![headings.into_iter().map(Field::text).collect()] }
    }

    /// Adds a row, cut or filled to the table's width.
    pub fn push(&mut self, row: impl IntoIterator<Item = Field>) {
        let row = row.into_iter().chain(std::iter::repeat(Field::Blank)).take(self.rows[0].len()).collect();
        self.rows.push(row);
    }

    pub fn without_blank_columns(mut self) -> Table {
        for column in (1..self.rows[0].len()).rev() {
            if self.rows[1..].iter().all(|row| row[column].as_str().is_empty()) {
                self.rows.iter_mut().for_each(|row| drop(row.remove(column)));
            }
        }
        self
    }

    pub fn has_column(&self, heading: &str) -> bool {
        self.rows[0].iter().any(|field| field.as_str() == heading)
    }

    fn is_numeric(&self, column: usize) -> bool {
        self.rows.iter().any(|row| matches!(row[column], Field::Number(_) | Field::Quantity(..)))
    }

    pub fn text(&self) -> String {
        let column_layout = |column: usize| {
            let width = self.rows.iter().map(|row| measure_text_width(row[column].as_str())).max().unwrap_or(0);
            (width, if self.is_numeric(column) { Alignment::Right } else { Alignment::Left })
        };
        let layout = Vec::from_iter((0..self.rows[0].len()).map(column_layout));
        let pad = |(field, &(width, side)): (&Field, _)| pad_str(field.as_str(), width, side, None).into_owned();
        let line = |row: &Vec<Field>| {
            row.iter().zip(&layout).map(pad).collect::<Vec<_>>().join("  ").trim_end().to_owned() + "\n"
        };
        self.rows.iter().map(line).collect()
    }

    pub fn markdown(&self) -> String {
        let escape = |field: &Field| -> String {
            field
                .as_str()
                .chars()
                .flat_map(|c| "\\`*_[]<>|&~$".contains(c).then_some('\\').into_iter().chain([c]))
                .collect()
        };
        let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
        let rule = (0..self.rows[0].len()).map(|column| if self.is_numeric(column) { "--:" } else { "---" }.to_owned());
        let mut lines: Vec<String> = self.rows.iter().map(|row| line(row.iter().map(escape).collect())).collect();
        lines.insert(1, line(rule.collect()));
        lines.concat()
    }

    /// A `tabular` that needs no package.
    pub fn latex(&self) -> String {
        let escape = |c: char| match c {
            '&' | '%' | '$' | '#' | '_' | '{' | '}' => format!("\\{c}"),
            '\\' => "\\textbackslash{}".into(),
            '~' => "\\textasciitilde{}".into(),
            '^' => "\\textasciicircum{}".into(),
            '<' | '>' | '|' => format!("${c}$"),
            // After a line's end, these would be read as its options.
            '[' | '*' => format!("{{{c}}}"),
            _ => c.to_string(),
        };
        let cell = |field: &Field| {
            let text: String = field.as_str().chars().map(escape).collect();
            if matches!(field, Field::Number(_)) { text.replace('-', "$-$") } else { text }
        };
        let line = |row: &Vec<Field>| row.iter().map(cell).collect::<Vec<_>>().join(" & ") + " \\\\\n";
        let columns: String =
            (0..self.rows[0].len()).map(|column| if self.is_numeric(column) { 'r' } else { 'l' }).collect();
        let head = line(&self.rows[0]);
        let body: String = self.rows[1..].iter().map(line).collect();
        format!("\\begin{{tabular}}{{{columns}}}\n\\hline\n{head}\\hline\n{body}\\hline\n\\end{{tabular}}\n")
    }

    pub fn csv(&self) -> String {
        // A spreadsheet would run text that starts like a formula.
        let guard = |field: &Field| match field {
            Field::Text(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => format!("'{text}"),
            field => field.as_str().to_owned(),
        };
        let mut writer = csv::Writer::from_writer(Vec::new());
        self.rows.iter().try_for_each(|row| writer.write_record(row.iter().map(guard))).expect("memory takes any row");
        String::from_utf8_lossy(&writer.into_inner().expect("memory takes any row")).into_owned()
    }

    /// If the table can be sorted, the rows after the first `sortable` ones are totals.
    /// `link` gives the address, if any, that a row's first cell leads to.
    pub fn html(&self, sortable: Option<usize>, link: impl Fn(usize) -> Option<String>) -> String {
        let headings: Vec<_> = self.rows[0].iter().map(|field| html_escape::encode_safe(field.as_str())).collect();
        let classes: Vec<&str> =
            (0..headings.len()).map(|column| if self.is_numeric(column) { " class='number'" } else { "" }).collect();
        let row = |(index, row): (usize, &Vec<Field>)| {
            let cell = |(column, field): (usize, &Field)| {
                let text = html_escape::encode_safe(field.as_str());
                let address = (column == 0).then(|| link(index)).flatten();
                let content = address.map_or(text.to_string(), |address| format!("<a href='{address}'>{text}</a>"));
                let value = field.value().map(|value| format!(" data-value='{value}'")).unwrap_or_default();
                format!("<td{} data-heading='{}'{value}>{content}</td>", classes[column], headings[column])
            };
            format!("<tr>{}</tr>\n", row.iter().enumerate().map(cell).collect::<String>())
        };
        let heading = |(heading, class)| match sortable {
            Some(_) => format!("<th{class}><button>{heading}</button></th>"),
            None => format!("<th{class}>{heading}</th>"),
        };
        let head: String = headings.iter().zip(&classes).map(heading).collect();
        let mut body: Vec<String> = self.rows[1..].iter().enumerate().map(row).collect();
        let total = body.split_off(sortable.unwrap_or(body.len())).concat();
        format!(
            "<table>\n<thead><tr>{head}</tr></thead>\n<tbody>{}</tbody>\n<tfoot>{total}</tfoot></table>",
            body.concat()
        )
    }
}

/// A rate in three digits or so: `950`, `41.2k`, `1.35M`.
pub fn short_rate(rate: f64) -> String {
    match rate {
        1e6.. => format!("{:.2}M", rate / 1e6),
        1e3.. => format!("{:.1}k", rate / 1e3),
        _ => format!("{rate:.0}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_under_wide_letters() {
        let mut table = Table::new(["board", "score"]);
        table.push([Field::text("消灭星星"), Field::number(7)]);
        assert_eq!(table.text(), "board     score\n消灭星星      7\n");
    }

    #[test]
    fn hostile_text_stays_text() {
        let mut table = Table::new(["name", "score"]);
        table.push([Field::text("=1+1|<b>\x1b"), Field::number(-4)]);
        assert_eq!(table.csv(), "name,score\n'=1+1|<b>\u{fffd},-4\n");
        assert_eq!(table.markdown(), "| name | score |\n| --- | --: |\n| =1+1\\|\\<b\\>\u{fffd} | -4 |\n");
        assert!(table.html(Some(1), |_| None).contains(">=1+1|&lt;b&gt;\u{fffd}</td>"));
        table.push([Field::text("[a_b] 5% \\input{x}")]);
        let latex = "=1+1$|$$<$b$>$\u{fffd} & $-$4 \\\\\n{[}a\\_b] 5\\% \\textbackslash{}input\\{x\\} &  \\\\\n";
        assert!(table.latex().starts_with("\\begin{tabular}{lr}\n") && table.latex().contains(latex));
        assert!(!table.text().contains('\x1b'));
    }
}
