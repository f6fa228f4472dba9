//! Charts of speed against error, and of speed against length.

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;
use ukernel_tests::Tier;

use super::tables::distinct;
use super::trial::{Entry, Line};

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

const OURS: RGBColor = RGBColor(213, 40, 30);
const GREY: RGBColor = RGBColor(120, 120, 120);

/// Each library's colour, by the first word of its peers' names.
const LIBRARIES: [(&str, RGBColor); 9] = [
    ("SVML", RGBColor(0, 114, 178)),
    ("libmvec", RGBColor(86, 180, 233)),
    ("SLEEF", RGBColor(0, 158, 115)),
    ("Eigen", RGBColor(230, 159, 0)),
    ("XNNPACK", RGBColor(0, 0, 0)),
    ("rten", RGBColor(204, 121, 167)),
    ("tract", RGBColor(120, 70, 200)),
    ("thermite", RGBColor(140, 100, 60)),
    ("scalar code", GREY),
];

/// Larger errors are drawn here, at the right edge.
const WORST: f64 = 1e4;

fn colour(peer: &Entry) -> RGBColor {
    LIBRARIES
        .iter()
        .find(|(name, _)| peer.simd && peer.name.starts_with(name))
        .map_or(GREY, |(_, colour)| *colour)
}

/// A titled picture with a legend, and a panel for each op.
fn panels(
    title: &str,
    legend: &[(&str, RGBColor)],
    lines: &[&Line],
    columns: usize,
    draw: impl Fn(&Area, &[&Line]) -> Result<()>,
) -> Result<String> {
    let ops = distinct(lines.iter().map(|line| &line.op));
    let rows = ops.len().div_ceil(columns).max(1);
    let mut svg = String::new();
    {
        let root = SVGBackend::with_string(&mut svg, (1000, 70 + rows as u32 * 840 / columns.max(3) as u32))
            .into_drawing_area();
        root.fill(&WHITE)?;
        let (head, body) = root.split_vertically(70);
        head.draw(&Text::new(title, (14, 12), ("sans-serif", 21)))?;
        let mut x = 20;
        for &(name, colour) in legend {
            head.draw(&Circle::new((x, 52), 5, colour.filled()))?;
            head.draw(&Text::new(name, (x + 10, 46), ("sans-serif", 16)))?;
            x += 34 + 8 * name.len() as i32;
        }
        for (area, op) in body.split_evenly((rows, columns)).iter().zip(ops) {
            draw(area, &lines.iter().copied().filter(|line| line.op == *op).collect::<Vec<_>>())?;
        }
        root.present()?;
    }
    Ok(svg)
}

fn top_speed(lines: &[&Line]) -> f64 {
    let entries = lines.iter().flat_map(|line| line.peers.iter().chain([&line.ours]));
    1.12 / entries.map(|entry| entry.ns).fold(f64::INFINITY, f64::min)
}

fn chart<'a, 'b>(area: &'a Area<'b>, line: &Line) -> ChartBuilder<'a, 'a, SVGBackend<'b>> {
    let mut chart = ChartBuilder::on(area);
    chart
        .caption(&line.op, ("sans-serif", 20))
        .margin(6)
        .margin_right(18)
        .x_label_area_size(40)
        .y_label_area_size(48);
    chart
}

/// A panel for each op among lines of one type and ISA, with a dot for each contender.
pub fn speed_against_error(lines: &[&Line], columns: usize) -> Result<String> {
    let subject = lines.first().map(|line| format!("{} on {}", line.element, line.isa)).unwrap_or_default();
    let title = format!("Speed against the largest error on finite inputs, {subject}: up and left is better");
    let legend = [&[("ukernel", OURS)], &LIBRARIES[..]].concat();
    panels(&title, &legend, lines, columns, |area, lines| {
        let top = top_speed(lines);
        let mut chart = chart(area, lines[0]).build_cartesian_2d((0.3..1.5 * WORST).log_scale(), 0.0..top)?;
        chart
            .configure_mesh()
            .max_light_lines(0)
            .bold_line_style(BLACK.mix(0.08))
            .label_style(("sans-serif", 14))
            .x_labels(5)
            .y_labels(5)
            .x_label_formatter(&|&error| {
                if error >= WORST { "≥10⁴".into() } else { format!("{error:.0}") }
            })
            .x_desc("ULP")
            .y_desc("elements per ns")
            .draw()?;
        chart.draw_series([Rectangle::new(
            [(0.3, 0.0), (1.0, top)],
            RGBColor(0, 158, 115).mix(0.1).filled(),
        )])?;
        let place = |entry: &Entry, tier| (entry.ulp.by(tier).clamp(0.5, WORST), 1.0 / entry.ns);
        chart.draw_series(
            lines[0]
                .peers
                .iter()
                .map(|peer| Circle::new(place(peer, Tier::Default), 4, colour(peer).filled())),
        )?;
        for line in
            lines.iter().filter(|line| line.tier == Tier::Default || line.ours.name != lines[0].ours.name)
        {
            let loose = line.ours.ulp.by(line.tier) < line.ours.ulp.whole;
            let text = format!("{}{}", line.tier, if loose { ", with a loose tail" } else { "" });
            let above = if line.tier == Tier::Fast { -13 } else { 1 };
            let label = Text::new(text, (9, above), ("sans-serif", 14).into_font().color(&OURS));
            let dot = EmptyElement::at(place(&line.ours, line.tier)) + Circle::new((0, 0), 6, OURS.filled());
            chart.draw_series([dot + label])?;
        }
        Ok(())
    })
}

/// A panel for each op, with a curve each for us, the fastest peer within the bound, and the fastest of all.
pub fn speed_against_length(lines: &[Line]) -> Result<String> {
    let legend = [
        ("ukernel", OURS),
        ("fastest peer within the bound", LIBRARIES[0].1),
        ("fastest peer at any accuracy", GREY),
    ];
    let entries: [fn(&Line) -> Option<&Entry>; 3] = [|line| Some(&line.ours), Line::within, Line::fastest];
    panels("Speed against length, f32", &legend, &lines.iter().collect::<Vec<_>>(), 2, |area, lines| {
        let mut chart = chart(area, lines[0]).build_cartesian_2d(2..24, 0.0..top_speed(lines))?;
        chart
            .configure_mesh()
            .max_light_lines(0)
            .bold_line_style(BLACK.mix(0.08))
            .label_style(("sans-serif", 14))
            .x_labels(12)
            .y_labels(5)
            .x_label_formatter(&|&power| {
                format!("{}{}", 1 << (power % 10), ["", "K", "M"][power as usize / 10])
            })
            .x_desc("elements")
            .y_desc("elements per ns")
            .draw()?;
        for (entry, (_, colour)) in entries.iter().zip(legend).rev() {
            let points =
                lines.iter().filter_map(|line| Some((line.elements.ilog2() as i32, 1.0 / entry(line)?.ns)));
            chart.draw_series(LineSeries::new(points, colour.filled().stroke_width(2)).point_size(2))?;
        }
        Ok(())
    })
}
