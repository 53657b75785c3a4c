from pathlib import Path

from job import running

from wordaxis.config.eraser_index import remove_erasers, write_index
from wordaxis.errors import InputError
from wordaxis.files import file_name
from wordaxis.study.fits import load_fits

with running(snakemake) as job:
    output = Path(snakemake.output[0])
    erasers = {
        Path(file_name(subspace), f"{file_name(name)}.npz"): eraser
        for subspace, fits in load_fits(snakemake.input.fits).items()
        for name, eraser in fits.files()
    }
    if snakemake.rule == "save_erasers":
        remove_erasers(output.parent)
        for path, eraser in erasers.items():
            eraser.save(output.parent / path)
        write_index(output, erasers, job["revision"])
    elif eraser := erasers.get(Path(*output.parts[-2:])):
        eraser.save(output)
    else:
        raise InputError(f"{output} cannot be fitted. These can: {', '.join(map(str, erasers))}.")
