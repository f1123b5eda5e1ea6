//! Curves of the score, as SVG: against the budget, or against each of several parameters.
use super::palette::Paint;
use plotters::coord::Shift;
use plotters::coord::ranged1d::Ranged;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use std::ops::Range;

pub struct Curve {
    pub label: String,
    pub points: Vec<Point>,
}

pub struct Point {
    pub x: f64,
    pub score: f64,
    /// Drawn as a band around the curve.
    pub interval: Option<(f64, f64)>,
}

/// One small plot among several.
pub struct Panel {
    pub title: String,
    pub curves: Vec<Curve>,
    /// The words for places on the horizontal axis.
    pub ticks: Vec<(f64, String)>,
    /// A place that gets an upright line.
    pub mark: f64,
}

/// A curve with more points than this shows no dots.
const MOST_DOTS: usize = 12;
/// The paints that show well as thin lines on white.
const LINE_PAINTS: [usize; 8] = [0, 2, 5, 4, 6, 7, 3, 9];
const PANEL_SIZE: (u32, u32) = (360, 270);
const PANELS_A_ROW: usize = 3;

type Drawn = Result<(), Box<dyn std::error::Error>>;
type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Chart<'a, 'b, X> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<X, RangedCoordf64>>;

fn span(values: impl Iterator<Item = f64>) -> (f64, f64) {
    values.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)))
}

fn x_span(curves: &[Curve]) -> (f64, f64) {
    span(curves.iter().flat_map(|curve| &curve.points).map(|point| point.x))
}

fn score_range(curves: &[Curve], least_margin: f64) -> Range<f64> {
    let points = curves.iter().flat_map(|curve| &curve.points);
    let (low, high) = span(points.flat_map(|point| point.interval.map_or([point.score; 2], <[f64; 2]>::from)));
    let margin = ((high - low) * 0.06).max(least_margin);
    low - margin..high + margin
}

fn on_white(size: (u32, u32), draw: impl FnOnce(&Area) -> Drawn) -> String {
    let mut svg = String::new();
    let whole = || -> Drawn {
        let area = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        area.fill(&WHITE)?;
        draw(&area)?;
        Ok(area.present()?)
    };
    whole().expect("drawing into a string cannot fail");
    svg
}

fn draw_curves<'a, 'b: 'a, X: Ranged<ValueType = f64>>(chart: &mut Chart<'a, 'b, X>, curves: &[Curve]) -> Drawn {
    for (curve, &paint) in curves.iter().zip(LINE_PAINTS.iter().cycle()) {
        let (red, green, blue) = Paint::nth(paint).rgb();
        let style = RGBColor(red, green, blue).filled().stroke_width(2);
        let lows = curve.points.iter().filter_map(|point| Some((point.x, point.interval?.0)));
        let highs = curve.points.iter().rev().filter_map(|point| Some((point.x, point.interval?.1)));
        let band = Some(Vec::from_iter(lows.chain(highs))).filter(|band| !band.is_empty());
        chart.draw_series(band.map(|band| Polygon::new(band, RGBColor(red, green, blue).mix(0.15))))?;
        let dots = if curve.points.len() > MOST_DOTS { 0 } else { 3 };
        let line = LineSeries::new(curve.points.iter().map(|point| (point.x, point.score)), style);
        let series = chart.draw_series(line.point_size(dots))?;
        series.label(&curve.label).legend(move |(x, y)| PathElement::new([(x, y), (x + 18, y)], style));
    }
    Ok(())
}

/// With a logarithmic budget axis. There must be at least one point, and every budget must be positive.
pub fn svg(curves: &[Curve], budget_axis: &str, score_axis: &str, size: (u32, u32)) -> String {
    let (left, right) = x_span(curves);
    // The axis is labelled at powers of ten, so it reaches one on either side.
    let decades = 10f64.powf(left.log10().floor()) / 1.2..10f64.powf(right.log10().ceil()) * 1.2;
    on_white(size, |area| {
        let mut chart = ChartBuilder::on(area)
            .margin(14)
            .x_label_area_size(42)
            .y_label_area_size(68)
            .build_cartesian_2d(decades.log_scale(), score_range(curves, 1.0))?;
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
        draw_curves(&mut chart, curves)?;
        let mut legend = chart.configure_series_labels();
        legend.position(SeriesLabelPosition::LowerRight).background_style(WHITE).label_font(("sans-serif", 16));
        Ok(legend.draw()?)
    })
}

/// There must be a panel, and a point in each.
pub fn panels(panels: &[Panel], score_axis: &str) -> String {
    let (rows, columns) = (panels.len().div_ceil(PANELS_A_ROW), panels.len().min(PANELS_A_ROW));
    on_white((PANEL_SIZE.0 * columns as u32, PANEL_SIZE.1 * rows as u32), |area| {
        let areas = area.split_evenly((rows, columns));
        panels.iter().zip(&areas).try_for_each(|(panel, area)| draw_panel(panel, area, score_axis))
    })
}

fn draw_panel(panel: &Panel, area: &Area, score_axis: &str) -> Drawn {
    let (left, right) = x_span(&panel.curves);
    let scores = score_range(&panel.curves, 0.01);
    let words_at = |x: &f64| {
        let nearest = panel.ticks.iter().min_by(|a, b| (a.0 - x).abs().total_cmp(&(b.0 - x).abs()));
        nearest.map_or(String::new(), |tick| tick.1.clone())
    };
    let mut chart = ChartBuilder::on(area)
        .caption(&panel.title, ("sans-serif", 18))
        .margin(12)
        .x_label_area_size(24)
        .y_label_area_size(58)
        .build_cartesian_2d(left - 0.01..right + 0.01, scores.clone())?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .x_labels(6)
        .y_labels(6)
        .label_style(("sans-serif", 14))
        .x_label_formatter(&words_at)
        .y_label_formatter(&|score| ((score * 1e4).round() / 1e4 + 0.0).to_string())
        .y_desc(score_axis)
        .draw()?;
    chart.draw_series([PathElement::new([(panel.mark, scores.start), (panel.mark, scores.end)], BLACK)])?;
    draw_curves(&mut chart, &panel.curves)?;
    let mut legend = chart.configure_series_labels();
    legend.position(SeriesLabelPosition::LowerMiddle).background_style(WHITE.mix(0.7)).label_font(("sans-serif", 13));
    Ok(legend.draw()?)
}
