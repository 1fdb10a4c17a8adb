package dev.waybake.bench.report;

import de.siegmar.fastcsv.writer.CsvWriter;
import dev.waybake.bench.measure.Case;
import dev.waybake.bench.measure.Findings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What one suite shows of its findings: targets, tables and a chart. */
public final class Report {
    private final Findings findings;
    private final List<Target> targets = new ArrayList<>();
    private final List<Table<?>> tables = new ArrayList<>();
    private String chart = "";

    public Report(Findings findings) {
        this.findings = findings;
    }

    public void add(Target target) {
        targets.add(target);
    }

    /** A table with a line for each case that has a figure of this name. */
    public CaseTable table(String caption, String name) {
        Table<Case> table = table(caption, findings.having(name));
        table.column("On", Case::label);
        return new CaseTable(table, findings);
    }

    /** A table with a line for each of some things, to which the caller adds the columns. */
    public <T> Table<T> table(String caption, List<T> rows) {
        Table<T> table = new Table<>(caption, rows);
        tables.add(table);
        return table;
    }

    /** A table with a line for each name and a column for each case. */
    public void grid(String caption, List<String> names, List<Case> cases) {
        Table<String> table = table(caption, cases.isEmpty() ? List.<String>of() : names);
        table.column("Call", name -> name);
        for (Case subject : cases) {
            String heading = subject.variant().isEmpty() ? "default" : subject.variant();
            table.column(heading, name -> Units.time(findings.get(subject, name)));
        }
        table.column("Allocates", name -> Units.bytes(CaseTable.mostAllocated(findings, cases, List.of(name))));
    }

    /** Draws the mean times of these names, on each case that has the first. */
    public void chart(List<String> names) {
        chart(findings.having(names.get(0)), names);
    }

    public void chart(List<Case> cases, List<String> names) {
        chart = Chart.svg(findings, cases, names);
    }

    public String svg() {
        return chart;
    }

    /** Which targets are met. That is for whoever runs the benchmark, and not for the manual. */
    public String verdicts() {
        Table<Target> verdicts = new Table<>("Targets:", targets);
        verdicts.column("Target", Target::text);
        verdicts.column("Needs", Target::needs);
        verdicts.column("Measured", Target::measured);
        verdicts.column("Result", Target::verdict);
        return verdicts.markdown();
    }

    public String markdown() {
        StringBuilder text = new StringBuilder(markdown(tables));
        findings.notes().forEach(note -> text.append(Table.escaped(note)).append("\n\n"));
        return text.toString();
    }

    /** What the manual shows: the first table. */
    public String headline() {
        return markdown(tables.subList(0, Math.min(1, tables.size())));
    }

    private String markdown(List<Table<?>> shown) {
        StringBuilder text = new StringBuilder();
        findings.faults().forEach(fault -> text.append("**Fault.** " + Table.escaped(fault) + "\n\n"));
        shown.forEach(table -> text.append(table.markdown()));
        return text.toString();
    }

    public void writeCsv(Path file) throws IOException {
        try (CsvWriter csv = CsvWriter.builder().build(file)) {
            csv.writeRecord("map", "variant", "name", "count", "mean_us", "p99_us", "allocated_bytes", "memory_bytes");
            findings.figures()
                    .forEach((subject, named) -> named.forEach((name, figure) -> csv.writeRecord(
                            text(subject.map()),
                            subject.variant(),
                            text(name),
                            Integer.toString(figure.count()),
                            number(figure.mean()),
                            number(figure.p99()),
                            number(figure.allocated()),
                            number(figure.memory()))));
        }
    }

    /** A spreadsheet must not take a name for a formula. */
    private static String text(String name) {
        return name.replaceFirst("^[=+@-]", "'$0");
    }

    private static String number(double value) {
        return Double.isFinite(value) ? Double.toString(value) : "";
    }
}
