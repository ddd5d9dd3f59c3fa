//! A linear fit, quantiles and rank correlation.

/// How strongly weights are drawn to zero, in rows' worth of evidence.
const PENALTY: f64 = 60.0;
const SWEEPS: usize = 2_000;

pub struct Fit {
    pub base: f64,
    pub weights: Vec<f64>,
}

impl Fit {
    /// Ridge regression on standardised columns, by coordinate descent.
    pub fn ridge(rows: &[Vec<f64>], targets: &[f64]) -> Fit {
        let columns: Vec<Vec<f64>> = (0..rows[0].len()).map(|at| rows.iter().map(|row| row[at]).collect()).collect();
        let deviations: Vec<Vec<f64>> = columns.iter().map(|column| centred(column)).collect();
        let mut residuals = centred(targets);
        let mut weights = vec![0.0; columns.len()];
        for _ in 0..SWEEPS {
            for (weight, column) in weights.iter_mut().zip(&deviations) {
                let size = dot(column, column).max(f64::EPSILON);
                let penalty = PENALTY * size / rows.len() as f64;
                let step = (dot(column, &residuals) - penalty * *weight) / (size + penalty);
                *weight += step;
                for (residual, value) in residuals.iter_mut().zip(column) {
                    *residual -= step * value;
                }
            }
        }
        let means: Vec<f64> = columns.iter().map(|column| mean(column)).collect();
        Fit { base: mean(targets) - dot(&weights, &means), weights }
    }

    pub fn predict(&self, row: &[f64]) -> f64 {
        self.base + dot(&self.weights, row)
    }
}

/// The value that this share of the values fall short of.
pub fn quantile(values: &[f64], share: f64) -> f64 {
    sorted(values)[(share * (values.len() - 1) as f64).round() as usize]
}

pub fn spearman(one: &[f64], other: &[f64]) -> f64 {
    let one = centred(&ranks(one));
    let other = centred(&ranks(other));
    dot(&one, &other) / (dot(&one, &one) * dot(&other, &other)).sqrt()
}

/// Equal values share the mean of their ranks.
fn ranks(values: &[f64]) -> Vec<f64> {
    let sorted = sorted(values);
    let rank = |&value: &f64| sorted.partition_point(|&at| at < value) + sorted.partition_point(|&at| at <= value);
    values.iter().map(|value| rank(value) as f64 / 2.0).collect()
}

fn sorted(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted
}

fn centred(values: &[f64]) -> Vec<f64> {
    let mean = mean(values);
    values.iter().map(|value| value - mean).collect()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fit_recovers_a_plane_and_ignores_a_constant_column() {
        let rows: Vec<Vec<f64>> = (0..6_000).map(|at| vec![f64::from(at % 7), f64::from(at % 5), 1.0]).collect();
        let targets: Vec<f64> = rows.iter().map(|row| 10.0 + 3.0 * row[0] - 2.0 * row[1]).collect();
        let fit = Fit::ridge(&rows, &targets);
        assert_eq!(fit.weights.iter().map(|weight| weight.round()).collect::<Vec<_>>(), [3.0, -2.0, 0.0]);
        assert_eq!(fit.base.round(), 10.0);
    }

    #[test]
    fn ties_share_a_rank() {
        let correlation = spearman(&[1.0, 2.0, 2.0, 90.0], &[1.0, 2.0, 3.0, 4.0]);
        assert!((correlation - 0.9_f64.sqrt()).abs() < 1e-9, "{correlation}");
    }
}
