//! The path syntax of `pieces.toml`.

pub type Point = (f32, f32);

/// Flattens a path of absolute M, L, Q and C commands into a polyline.
pub fn flatten(path: &str) -> Vec<Point> {
    let mut out: Vec<Point> = Vec::new();
    for args in path.split(['M', 'L', 'Q', 'C']) {
        let n: Vec<f32> = args.split_whitespace().map(|s| s.parse().expect("a number in a path")).collect();
        let mut control: Vec<Point> = n.chunks(2).map(|c| (c[0], c[1])).collect();
        if control.len() < 2 {
            out.extend(control);
            continue;
        }
        control.insert(0, *out.last().expect("a path starts with M"));
        let steps = 8 * (control.len() - 1);
        for step in 1..=steps {
            let (t, mut p) = (step as f32 / steps as f32, control.clone());
            while p.len() > 1 {
                p = p.windows(2).map(|w| (w[0].0 + (w[1].0 - w[0].0) * t, w[0].1 + (w[1].1 - w[0].1) * t)).collect();
            }
            out.push(p[0]);
        }
    }
    out
}

/// Completes half an outline with its mirror image in the line x = 0.
pub fn mirrored(half: &[Point]) -> Vec<Point> {
    half.iter().copied().chain(half.iter().rev().map(|p| (-p.0, p.1))).collect()
}
