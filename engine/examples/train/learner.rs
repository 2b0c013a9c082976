//! The network in floats, and how it learns: Adam on the squared error.

use brickfall_engine::bot::training::{INPUTS, LIMIT, NARROW, Network, ONE, OUTPUT_ROWS, ROW, WIDE};

use crate::random::Random;

const BATCH: usize = 512;
/// Where each layer's weights begin.
const SECOND: usize = INPUTS * WIDE;
const BIASES: usize = SECOND + NARROW * WIDE;
const LAST: usize = BIASES + NARROW;
const MOST: f32 = LIMIT as f32;
/// Pulls weights toward zero, so that a rare pattern keeps no large one by chance.
const DECAY: f32 = 0.02;
/// The weights that play are a running mean over about this many batches, which is steadier than the last.
const MEAN_OF: f32 = 200.0;

/// The network's inputs for a state, and what a search later found it to be worth.
pub struct Lesson {
    pub inputs: Vec<u16>,
    pub value: i32,
}

impl Lesson {
    fn output(&self) -> f32 {
        self.value as f32 / (OUTPUT_ROWS * ROW) as f32
    }
}

pub struct Learner {
    weights: Vec<f32>,
    mean: Vec<f32>,
    gradient: Vec<f32>,
    /// Running means of each gradient and of its square.
    moments: [Vec<f32>; 2],
    batches: i32,
}

impl Learner {
    pub fn random(random: &mut Random) -> Self {
        let weight = |at| match at {
            ..SECOND => 0.01 + 0.03 * random.normal(),
            BIASES..LAST => 0.3,
            _ => 0.2 * random.normal(),
        };
        Self::new((0..Network::WEIGHTS).map(weight).map(|weight| weight as f32).collect())
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self::new(bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / ONE as f32).collect())
    }

    fn new(weights: Vec<f32>) -> Self {
        let zeros = || vec![0.0; Network::WEIGHTS];
        Self { mean: weights.clone(), weights, gradient: zeros(), moments: [zeros(), zeros()], batches: 0 }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.mean.iter().flat_map(|weight| ((weight * ONE as f32).round() as i16).to_le_bytes()).collect()
    }

    /// Learns from `count` draws among `lessons`, and returns their mean error in rows.
    pub fn learn(&mut self, lessons: &[Lesson], count: usize, rate: f32, random: &mut Random) -> f32 {
        let mut squares = 0.0;
        let usual = lessons.iter().map(Lesson::output).sum::<f32>() / lessons.len() as f32;
        for drawn in 1..=count {
            squares += self.add_gradient(&lessons[random.below(lessons.len())], usual).powi(2);
            if drawn % BATCH == 0 {
                self.step(rate);
            }
        }
        (squares / count as f32).sqrt() * OUTPUT_ROWS as f32
    }

    /// Returns the error, as far as it counts.
    fn add_gradient(&mut self, lesson: &Lesson, usual: f32) -> f32 {
        let (weights, (rows, _)) = (&self.weights, self.weights.as_chunks::<WIDE>());
        let mut wide = [0.0; WIDE];
        lesson.inputs.iter().for_each(|&input| add(&mut wide, &rows[usize::from(input)], 1.0));
        let wide = wide.map(|sum| sum.clamp(0.0, MOST));
        let narrow: [f32; NARROW] = std::array::from_fn(|unit| {
            let sum: f32 = wide.iter().zip(&rows[INPUTS + unit]).map(|(wide, weight)| wide * weight).sum();
            (sum + weights[BIASES + unit]).clamp(0.0, MOST)
        });
        let output: f32 = narrow.iter().zip(&weights[LAST..]).map(|(narrow, weight)| narrow * weight).sum();
        // In danger, luck decides between life and a top-out. At full weight that noise would drown all else.
        let error = (output - lesson.output()) / (1.0 + 3.0 * (usual + 0.25 - output).max(0.0));

        let is_live = |unit: f32| 0.0 < unit && unit < MOST;
        let mut blame = [0.0; WIDE];
        for unit in 0..NARROW {
            self.gradient[LAST + unit] += error * narrow[unit];
            if is_live(narrow[unit]) {
                let share = error * weights[LAST + unit];
                self.gradient[BIASES + unit] += share;
                add(&mut self.gradient.as_chunks_mut().0[INPUTS + unit], &wide, share);
                add(&mut blame, &rows[INPUTS + unit], share);
            }
        }
        let blame = std::array::from_fn(|unit| if is_live(wide[unit]) { blame[unit] } else { 0.0 });
        for &input in &lesson.inputs {
            add(&mut self.gradient.as_chunks_mut().0[usize::from(input)], &blame, 1.0);
        }
        error
    }

    fn step(&mut self, rate: f32) {
        self.batches += 1;
        // The moments start at zero, so the first steps are scaled to make up for that.
        let pace = rate * (1.0 - 0.999_f32.powi(self.batches)).sqrt() / (1.0 - 0.9_f32.powi(self.batches));
        let [first, second] = &mut self.moments;
        for (((weight, gradient), first), second) in
            self.weights.iter_mut().zip(&mut self.gradient).zip(first).zip(second)
        {
            // The tiny terms keep an unused weight's moments from becoming denormal, which is slow.
            *first = 0.9 * *first + 0.1 * *gradient + 1e-20;
            *second = 0.999 * *second + 0.001 * *gradient * *gradient + 1e-20;
            *weight = (*weight * (1.0 - rate * DECAY) - pace * *first / (second.sqrt() + 0.02)).clamp(-MOST, MOST);
            *gradient = 0.0;
        }
        let share = 1.0 / MEAN_OF.min(self.batches as f32);
        self.mean.iter_mut().zip(&self.weights).for_each(|(mean, weight)| *mean += share * (weight - *mean));
    }
}

fn add(sums: &mut [f32; WIDE], row: &[f32; WIDE], times: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += times * weight);
}
