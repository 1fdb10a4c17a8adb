package dev.waybake.bench.report;

import dev.waybake.bench.measure.Case;
import dev.waybake.bench.measure.Findings;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Adds columns of figures to a table of cases. */
public record CaseTable(Table<Case> table, Findings findings) {
    /** A column for each name, headed by it. */
    public CaseTable times(String... names) {
        for (String name : names) {
            column(name, row -> Units.time(findings.get(row, name)));
        }
        return this;
    }

    public CaseTable ratio(String heading, ToDoubleFunction<Case> ratio) {
        return column(heading, row -> Units.times(ratio.applyAsDouble(row)));
    }

    public CaseTable count(String heading, String name) {
        return column(heading, row -> Integer.toString(findings.get(row, name).count()));
    }

    public CaseTable memory(String heading, String name) {
        return column(heading, row -> Units.bytes(findings.get(row, name).memory()));
    }

    /** The most that a query of any of these names allocates on average. */
    public CaseTable allocated(String heading, String... names) {
        return column(heading, row -> Units.bytes(mostAllocated(findings, List.of(row), List.of(names))));
    }

    public CaseTable column(String heading, Function<Case, String> cell) {
        table.column(heading, cell);
        return this;
    }

    static double mostAllocated(Findings findings, List<Case> cases, List<String> names) {
        return cases.stream()
                .flatMap(subject -> names.stream().map(name -> findings.get(subject, name)))
                .mapToDouble(figure -> figure.allocated())
                .filter(Double::isFinite)
                .max()
                .orElse(Double.NaN);
    }
}
