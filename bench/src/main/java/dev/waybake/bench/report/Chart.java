package dev.waybake.bench.report;

import dev.waybake.bench.measure.Case;
import dev.waybake.bench.measure.Figure;
import dev.waybake.bench.measure.Findings;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;

/** A dot for each mean time, with a line for each case and a logarithmic axis. */
final class Chart {
    private static final List<String> COLOURS = List.of(
            "#d62728", "#ff9896", "#1f77b4", "#2ca02c", "#9467bd", "#ff7f0e", "#17becf", "#8c564b", "#7f7f7f",
            "#bcbd22");
    private static final int LEFT = 230;
    private static final int PLOT = 520;
    private static final int LEGEND = 210;
    private static final int LINE = 20;

    private final StringBuilder svg = new StringBuilder();
    private final double lowest;
    private final double highest;

    private Chart(DoubleSummaryStatistics micros) {
        lowest = micros.getCount() == 0 ? 0 : Math.floor(Math.log10(micros.getMin()));
        highest = micros.getCount() == 0 ? 1 : Math.floor(Math.log10(micros.getMax())) + 1;
    }

    static String svg(Findings findings, List<Case> cases, List<String> names) {
        Chart chart = new Chart(cases.stream()
                .flatMap(subject -> names.stream().map(name -> findings.get(subject, name)))
                .mapToDouble(Figure::mean)
                .filter(mean -> mean > 0)
                .summaryStatistics());
        int height = LINE * (Math.max(cases.size(), names.size()) + 2);
        chart.draw(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' font-size='12'>",
                LEFT + PLOT + LEGEND, height);
        chart.draw("<rect width='100%%' height='100%%' fill='white'/>");
        chart.axis(LINE * (cases.size() + 1) + LINE / 2);
        for (int row = 0; row < cases.size(); row++) {
            int y = LINE * (row + 2);
            chart.label(LEFT - 10, y, "end", cases.get(row).label());
            chart.draw("<path d='M%d %dh%d' stroke='#eee'/>", LEFT, y, PLOT);
            for (int series = names.size() - 1; series >= 0; series--) {
                double mean = findings.get(cases.get(row), names.get(series)).mean();
                if (mean > 0) {
                    chart.dot(chart.x(Math.log10(mean)), y, series);
                }
            }
        }
        for (int series = 0; series < names.size(); series++) {
            chart.dot(LEFT + PLOT + 25, LINE * (series + 2), series);
            chart.label(LEFT + PLOT + 35, LINE * (series + 2), "start", names.get(series));
        }
        return chart.svg + "</svg>\n";
    }

    private void axis(int bottom) {
        for (int power = (int) lowest; power <= highest; power++) {
            label(x(power), LINE / 2 + 4, "middle", Units.time(Figure.ofSeconds(Math.pow(10, power - 6))));
            draw("<path d='M%d %dV%d' stroke='#ccc'/>", x(power), LINE + 6, bottom);
        }
    }

    private int x(double power) {
        return (int) Math.round(LEFT + PLOT * (power - lowest) / (highest - lowest));
    }

    private void dot(int x, int y, int series) {
        draw("<circle cx='%d' cy='%d' r='5' fill='%s' stroke='white'/>", x, y, COLOURS.get(series % COLOURS.size()));
    }

    private void label(int x, int y, String anchor, String text) {
        draw("<text x='%d' y='%d' text-anchor='%s'>%s</text>", x, y + 4, anchor, Table.escaped(text));
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void draw(String element, Object... values) {
        svg.append(String.format(Locale.ROOT, element, values)).append('\n');
    }
}
