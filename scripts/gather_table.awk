# The header, then the rows of each embedding's share. A quoted cell may span lines.
!quoted {
    keep = NR == 1 || FNR > 1
    # Two embeddings of a language both list its datasets.
    if (keep && table == "datasets") keep = !seen[$1, $2]++
}
keep
{ quoted = (quoted + gsub(/"/, "")) % 2 }
