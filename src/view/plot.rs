//! Score against budget, as SVG with a logarithmic budget axis.
use super::palette::Paint;
use plotters::prelude::*;

pub struct Curve {
    /// No legend is drawn for an empty label.
    pub label: String,
    pub points: Vec<(f64, f64)>,
}

/// The paints that show well as thin lines on white.
const LINE_PAINTS: [usize; 8] = [0, 2, 5, 4, 6, 7, 3, 9];

fn span(values: impl Iterator<Item = f64>) -> (f64, f64) {
    values.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)))
}

/// There must be at least one point, and every budget must be positive.
pub fn svg(curves: &[Curve], budget_axis: &str, score_axis: &str, size: (u32, u32)) -> String {
    let points = || curves.iter().flat_map(|curve| curve.points.iter().copied());
    let ((left, right), (low, high)) = (span(points().map(|point| point.0)), span(points().map(|point| point.1)));
    let margin = ((high - low) * 0.06).max(1.0);
    // The axis is labelled at powers of ten, so it reaches one on either side.
    let decades = 10f64.powf(left.log10().floor()) / 1.2..10f64.powf(right.log10().ceil()) * 1.2;
    let mut svg = String::new();
    let draw = || -> Result<(), Box<dyn std::error::Error>> {
        let area = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        area.fill(&WHITE)?;
        let mut chart = ChartBuilder::on(&area)
            .margin(14)
            .x_label_area_size(42)
            .y_label_area_size(68)
            .build_cartesian_2d(decades.log_scale(), low - margin..high + margin)?;
        chart
            .configure_mesh()
            .max_light_lines(0)
            .x_labels(8)
            .y_labels(6)
            .label_style(("sans-serif", 16))
            .x_label_formatter(&|budget| (*budget as f32).to_string())
            .y_label_formatter(&|score| format!("{score:.0}"))
            .x_desc(budget_axis)
            .y_desc(score_axis)
            .draw()?;
        for (curve, &paint) in curves.iter().zip(LINE_PAINTS.iter().cycle()) {
            let (red, green, blue) = Paint::nth(paint).rgb();
            let style = RGBColor(red, green, blue).filled().stroke_width(2);
            let dots = if curve.label.is_empty() { 0 } else { 3 };
            let series = chart.draw_series(LineSeries::new(curve.points.iter().copied(), style).point_size(dots))?;
            series.label(&curve.label).legend(move |(x, y)| PathElement::new([(x, y), (x + 18, y)], style));
        }
        if curves.iter().any(|curve| !curve.label.is_empty()) {
            let mut legend = chart.configure_series_labels();
            legend
                .position(SeriesLabelPosition::LowerRight)
                .background_style(WHITE)
                .label_font(("sans-serif", 16))
                .draw()?;
        }
        Ok(area.present()?)
    };
    draw().expect("drawing into a string cannot fail");
    svg
}
