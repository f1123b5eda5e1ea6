//! From flags to the list of configurations that are compared.
use crate::cli::console::{Failure, usage};
use crate::cli::options::{MethodChoice, config_items};
use crate::cli::values;
use crate::search::Algorithm;
use clap::ValueEnum;

const MAX_CONFIGURATIONS: usize = 1000;

/// Every combination of these is run. The first is the one that the others are compared with.
#[derive(clap::Args)]
#[command(next_help_heading = "Configurations (every combination is run, and compared with the first)", about = None, long_about = None)]
pub struct ConfigurationArgs {
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    #[arg(help = format!("Algorithms, with commas: {}", Algorithm::names(|_| true)))]
    algo: Vec<String>,
    /// Playout policies, with commas: saving, random, tabu
    #[arg(long, value_name = "NAMES", value_delimiter = ',', hide_short_help = true)]
    playout: Vec<String>,
    /// NRPA's move codes, with commas: ends, tiles, cells
    #[arg(long, value_name = "NAMES", value_delimiter = ',', hide_short_help = true)]
    move_code: Vec<String>,
    /// Kernels, with commas: auto, avx2, sse, portable
    #[arg(long, value_name = "NAMES", value_delimiter = ',', hide_short_help = true)]
    kernel: Vec<String>,
    /// A parameter file; repeat it to compare files. One alone is compared with the defaults
    #[arg(long, value_name = "FILE")]
    params: Vec<String>,
    /// Set one of `samegame params`, or sweep it as in level=2,3,4; repeatable
    #[arg(long, visible_alias = "sweep", value_name = "NAME=VALUES", value_parser = values::assignment)]
    set: Vec<(String, String)>,
    /// One configuration: `default`, or a list such as algo=nrpa,params=FILE,level=3; repeatable
    #[arg(long, value_name = "LIST")]
    config: Vec<String>,
}

/// One level of a factor: names and values that are applied together.
type Level = Vec<(String, String)>;

#[derive(Clone, Default)]
pub struct Labelled {
    pub label: String,
    pub choice: MethodChoice,
}

impl ConfigurationArgs {
    /// With `all_algorithms`, each algorithm is run unless some are named.
    pub fn expand(&self, all_algorithms: bool) -> Result<Vec<Labelled>, Failure> {
        let single =
            |name: &str, values: Vec<String>| values.into_iter().map(|value| vec![(name.to_owned(), value)]).collect();
        let every_algorithm = Algorithm::value_variants().iter().map(Algorithm::to_string).collect();
        let algorithms = if all_algorithms && self.algo.is_empty() { every_algorithm } else { self.algo.clone() };
        let mut factors: Vec<Vec<Level>> = vec![
            single("algo", algorithms),
            single("playout", self.playout.clone()),
            single("move_code", self.move_code.clone()),
            single("kernel", self.kernel.clone()),
            single("params", self.params.clone()),
        ];
        factors
            .extend(self.set.iter().map(|(name, values)| single(name, values.split(',').map(str::to_owned).collect())));
        factors.push(self.config.iter().map(|list| config_items(list)).collect::<Result<_, _>>()?);
        if !all_algorithms && self.params.len() == 1 && factors.iter().all(|factor| factor.len() <= 1) {
            let is_file = |factor: &&mut Vec<Level>| factor.iter().flatten().any(|(name, _)| name == "params");
            factors.iter_mut().filter(is_file).take(1).for_each(|factor| factor.insert(0, Level::new()));
        }
        let mut configurations = vec![Labelled::default()];
        for factor in factors.iter().filter(|factor| !factor.is_empty()) {
            if configurations.len() * factor.len() > MAX_CONFIGURATIONS {
                return Err(usage(format!("there are more combinations than the limit of {MAX_CONFIGURATIONS}")));
            }
            let combined = configurations.iter().flat_map(|base| factor.iter().map(|level| with(base.clone(), level)));
            configurations = combined.collect::<Result<_, _>>()?;
        }
        for configuration in configurations.iter_mut().filter(|configuration| configuration.label.is_empty()) {
            configuration.label = "default".into();
        }
        Ok(configurations)
    }
}

fn with(Labelled { mut label, mut choice }: Labelled, items: &Level) -> Result<Labelled, Failure> {
    for (name, value) in items {
        choice.apply(name, value)?;
        let word = if ["algo", "params"].contains(&name.as_str()) { value.clone() } else { format!("{name}={value}") };
        label = if label.is_empty() { word } else { format!("{label} {word}") };
    }
    Ok(Labelled { label, choice })
}
