package dev.waybake.bench.measure;

import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Named figures by case, in the order that they were taken, and the answers on which contestants disagreed. */
public record Findings(Map<Case, Map<String, Figure>> figures, Set<String> faults, Set<String> notes)
        implements Serializable {
    public Findings() {
        this(new LinkedHashMap<>(), new LinkedHashSet<>(), new LinkedHashSet<>());
    }

    /** Of two figures with one name, the faster stands. */
    public void add(Case subject, String name, Figure figure) {
        figures.computeIfAbsent(subject, key -> new LinkedHashMap<>())
                .merge(name, figure, (first, second) -> second.mean() < first.mean() ? second : first);
    }

    public void addAll(Findings more) {
        more.figures.forEach((subject, named) -> named.forEach((name, figure) -> add(subject, name, figure)));
        faults.addAll(more.faults);
        notes.addAll(more.notes);
    }

    public Figure get(Case subject, String name) {
        return figures.getOrDefault(subject, Map.of()).getOrDefault(name, Figure.MISSING);
    }

    public Set<String> names(Case subject) {
        return figures.getOrDefault(subject, Map.of()).keySet();
    }

    /** How many times as long the first took as the second. */
    public double ratio(Case subject, String first, String second) {
        return get(subject, first).mean() / get(subject, second).mean();
    }

    /** The cases that have a figure of this name. */
    public List<Case> having(String name) {
        return figures.keySet().stream()
                .filter(subject -> get(subject, name).count() > 0)
                .toList();
    }
}
