# Snakemake applies this to every run. It looks for it only beside the Snakefile.

# A job that was killed runs again.
rerun-incomplete: true
# The default starts a solver for each choice of jobs, which takes longer than it saves here.
scheduler: greedy
