package dev.waybake.bench.suites;

import dev.waybake.bench.measure.Case;
import dev.waybake.bench.measure.Figure;
import dev.waybake.bench.measure.Findings;
import dev.waybake.bench.report.Table;
import dev.waybake.bench.report.Target;
import dev.waybake.bench.report.Units;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One of our figures beside the peers that return the same. */
record Contest(String title, String ours, List<String> peers, Findings found) {
    /** It is not known unless every peer ran, since one that had no index might have been faster. */
    Optional<String> fastest(Case map) {
        return peers.stream().allMatch(peer -> found.get(map, peer).count() > 0)
                ? peers.stream()
                        .min(Comparator.comparingDouble(
                                peer -> found.get(map, peer).mean()))
                : Optional.empty();
    }

    double lead(Case map) {
        return fastest(map).map(peer -> found.ratio(map, peer, ours)).orElse(Double.NaN);
    }

    Optional<Case> worstOf(List<Case> maps) {
        return maps.stream().filter(map -> fastest(map).isPresent()).min(Comparator.comparingDouble(this::lead));
    }

    String summary(List<Case> maps) {
        long led = maps.stream().filter(map -> fastest(map).isPresent()).count();
        return led == 0
                ? ""
                : " " + title + ": " + Units.times(Target.geometricMean(maps, this::lead))
                        + " as a geometric mean over " + led + (led == 1 ? " map." : " maps.");
    }

    void addColumns(Table<Case> table) {
        table.column(title, map -> Units.time(found.get(map, ours)));
        table.column(
                title + ", peer",
                map -> fastest(map)
                        .map(peer -> peer + " " + Units.time(found.get(map, peer)))
                        .orElse(Units.time(Figure.MISSING)));
        table.column(title + ", lead", map -> Units.times(lead(map)));
    }
}
