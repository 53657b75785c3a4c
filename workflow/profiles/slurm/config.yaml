# snakemake --profile workflow/profiles/slurm
# docs/cluster.md says how to set an account and a partition, and how to use another executor.
executor: slurm
jobs: 50
# The most that one submission asks for, and what downloads may use on the login node.
cores: 4
local-cores: 2
# A shared file system can take a while to show what a node wrote.
latency-wait: 60
# A second attempt asks for twice the memory and time.
retries: 1

# Most jobs take seconds, less than a queue does. Each embedding is one submission after its
# conversion, and all the rendering is another.
groups:
  match_scores: study
  cross_validate: study
  fit_erasers: study
  measure_bias: study
  measure_residual: study
  measure_utility: study
  fill_scorecard: study
  measure_side_effects: study
  cross_erase: study
  simulate_admissions: study
  train_sentiment: study
  write_tables_datasets: render
  write_tables_directions: render
  write_tables_bias: render
  write_tables_side_effects: render
  draw_figures_directions: render
  draw_figures_bias: render
  draw_figures_scorecard: render
  draw_figures_side_effect_matrix: render
  draw_figures_admissions: render
  draw_figures_sentiment: render
  draw_figures_series: render
  write_workbook: render
  checksum_files: render
  write_report: render
group-components:
  render: 20
