package dev.waybake.jobs.input.grid;

import dev.waybake.jobs.input.Legend;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.grid.CsvCells.Value;
import dev.waybake.map.BadInputException;
import dev.waybake.map.Costs;
import dev.waybake.map.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** What the values of a CSV grid stand for. Numbers may be a mask, tile ids or costs; only plain cases are assumed. */
final class CsvMeanings {
    private static final Map<String, Terrain> SIGNS = Map.of(
            ".", Terrain.GROUND,
            "ground", Terrain.GROUND,
            "#", Terrain.WALL,
            "x", Terrain.WALL,
            "wall", Terrain.WALL,
            "inf", Terrain.WALL);

    private final Legend legend;
    private final MapImport job;

    CsvMeanings(Legend legend, MapImport job) {
        this.legend = legend;
        this.job = job;
    }

    /** Whether this could be a cell, rather than a word of a title. */
    boolean isKnown(String text) {
        return stated(text).isPresent() || Words.tryNumber(text).isPresent();
    }

    /** The terrain for each value, in order; {@code mark} is the file's usual decimal mark. */
    List<Terrain> of(List<Value> values, char mark, boolean blanksAreGround) {
        SortedSet<Double> numbers = new TreeSet<>();
        boolean wallsStated = false;
        boolean numbersStated = false;
        for (Value value : values) {
            Optional<Terrain> given = stated(value.text()).or(() -> legend.find(Legend.OTHER));
            if (given.isPresent()) {
                wallsStated |= given.get().isWall() || value.text().equals(".");
                numbersStated |=
                        !given.get().isWall() && Words.tryNumber(value.text()).isPresent();
            } else if (Words.tryNumber(value.text()).isPresent()) {
                numbers.add(Words.number(value.text(), mark, value.place()) + 0.0);
            } else {
                throw unknown(value);
            }
        }
        boolean zeroBesideWalls = numbers.equals(Set.of(0.0)) && values.stream().noneMatch(this::isStatedGround);
        boolean mask = !numbersStated && (zeroBesideWalls || (!wallsStated && isMask(numbers, blanksAreGround)));
        if (!mask && !numbers.isEmpty() && (numbersStated || (numbers.first() <= 0 && !wallsStated))) {
            throw job.refuse("the numbers "
                    + Words.list(numbers.stream().map(CsvMeanings::show).toList())
                    + " could be walls, tiles or costs; say which " + Legend.WHERE
                    + ", as in {" + show(numbers.first()) + ": ground, other: wall} for tiles, or {"
                    + show(numbers.first()) + ": wall} to make the rest costs");
        }
        List<Terrain> kinds = new ArrayList<>();
        for (Value value : values) {
            kinds.add(stated(value.text())
                    .or(() -> legend.find(Legend.OTHER))
                    .orElseGet(() -> ofNumber(value, mark, mask, numbers.first())));
        }
        if (!numbers.isEmpty()) {
            job.note(mask ? explainMask(numbers) : "Numbers are the costs of ground");
        }
        return kinds;
    }

    static BadInputException unknown(Value value) {
        return new BadInputException(value.place() + " holds " + Words.quote(value.text())
                + "; write a number, '.' for ground or '#' for a wall, or name it " + Legend.WHERE);
    }

    /** One number for walls beside 0, blanks or Tiled's -1 for ground. With -1 and 1, either could be the wall. */
    private static boolean isMask(SortedSet<Double> numbers, boolean blanksAreGround) {
        if (numbers.size() == 1) {
            return blanksAreGround || numbers.first() == 0 || numbers.first() == -1;
        }
        return numbers.size() == 2 && (numbers.first() == 0 || (numbers.first() == -1 && numbers.last() != 1));
    }

    private static String explainMask(SortedSet<Double> numbers) {
        return Words.list(numbers.stream()
                        .map(number -> show(number) + (isGround(number, numbers.first()) ? " is ground" : " is wall"))
                        .toList())
                + "; say otherwise " + Legend.WHERE;
    }

    private static boolean isGround(double number, double least) {
        return number == least && least <= 0;
    }

    private Terrain ofNumber(Value value, char mark, boolean mask, double least) {
        double number = Words.number(value.text(), mark, value.place());
        if (mask) {
            return isGround(number, least) ? Terrain.GROUND : Terrain.WALL;
        }
        if (Costs.isRounded(number)) {
            job.note("Costs are rounded to hundredths");
        }
        return Terrain.ofCost((double) Costs.ofGround(number, value.place()) / Costs.ONE);
    }

    private boolean isStatedGround(Value value) {
        return stated(value.text()).filter(kind -> !kind.isWall()).isPresent();
    }

    private Optional<Terrain> stated(String text) {
        return legend.find(text).or(() -> Optional.ofNullable(SIGNS.get(Words.key(text))));
    }

    private static String show(double number) {
        return number == (long) number ? Long.toString((long) number) : Double.toString(number);
    }
}
