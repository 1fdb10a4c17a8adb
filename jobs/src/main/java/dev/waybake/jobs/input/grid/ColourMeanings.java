package dev.waybake.jobs.input.grid;

import dev.waybake.jobs.input.Legend;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.Words;
import dev.waybake.map.BadInputException;
import dev.waybake.map.Terrain;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;

/** What the colours of a picture stand for. Without a legend it must be a mask. */
final class ColourMeanings {
    private ColourMeanings() {}

    /** The terrain for each colour; {@code places} holds a cell that has it. */
    static Map<Integer, Terrain> of(Map<Integer, String> places, Legend legend, MapImport job) {
        Map<Integer, Terrain> kinds = new TreeMap<>();
        List<Integer> unlisted = new ArrayList<>();
        for (int colour : places.keySet()) {
            legend.find(Pixels.names(colour))
                    .or(() -> legend.find(Legend.OTHER))
                    .ifPresentOrElse(kind -> kinds.put(colour, kind), () -> unlisted.add(colour));
        }
        if (unlisted.isEmpty()) {
            return kinds;
        }
        Optional<Mask> found = kinds.isEmpty() ? mask(unlisted) : plainColours(unlisted);
        Mask mask = found.orElseThrow(() -> unclear(unlisted, places, job));
        unlisted.forEach(colour -> kinds.put(colour, mask.isWall().test(colour) ? Terrain.WALL : Terrain.GROUND));
        job.note(mask.rule() + "; say otherwise " + Legend.WHERE);
        return kinds;
    }

    private record Mask(String rule, IntPredicate isWall) {}

    private static Optional<Mask> mask(List<Integer> colours) {
        List<Integer> opaque =
                colours.stream().filter(c -> c != Pixels.TRANSPARENT).toList();
        boolean grey = opaque.stream().allMatch(Pixels::isGrey);
        boolean contrast = opaque.stream().map(Pixels::isDark).distinct().count() == 2;
        if (opaque.size() < colours.size() && (opaque.size() <= 1 || (grey && !contrast))) {
            return Optional.of(new Mask(
                    "Painted pixels are walls and transparent ones ground", colour -> colour != Pixels.TRANSPARENT));
        }
        if (grey && (contrast || colours.size() == 1)) {
            return Optional.of(new Mask(
                    "Pixels darker than middle grey are walls, and the rest ground",
                    colour -> colour != Pixels.TRANSPARENT && Pixels.isDark(colour)));
        }
        if (colours.size() == 2 && !grey && colours.contains(Pixels.WHITE)) {
            return Optional.of(new Mask("White is ground and the other colour wall", colour -> colour != Pixels.WHITE));
        }
        return colours.size() == 2 && !grey && colours.contains(Pixels.BLACK)
                ? Optional.of(new Mask("Black is wall and the other colour ground", colour -> colour == Pixels.BLACK))
                : Optional.empty();
    }

    /** Beside a legend, any other shade is more likely a slip of the brush than a wall or ground. */
    private static Optional<Mask> plainColours(List<Integer> colours) {
        Mask mask = new Mask(
                "Outside the legend, black is wall, and white or transparent is ground",
                colour -> Pixels.rgb(colour) == Pixels.BLACK);
        return colours.stream().allMatch(ColourMeanings::isPlain) ? Optional.of(mask) : Optional.empty();
    }

    private static boolean isPlain(int colour) {
        return colour == Pixels.TRANSPARENT || Pixels.rgb(colour) == Pixels.BLACK || Pixels.rgb(colour) == Pixels.WHITE;
    }

    private static BadInputException unclear(Collection<Integer> colours, Map<Integer, String> places, MapImport job) {
        List<Integer> odd = colours.stream().filter(c -> !isPlain(c)).toList();
        List<Integer> shown = odd.isEmpty() ? List.copyOf(colours) : odd;
        return job.refuse("it is not clear what these colours stand for: "
                + Words.list(shown.stream()
                        .map(colour -> Pixels.names(colour)[0] + " (at " + places.get(colour) + ")")
                        .toList())
                + ". Draw walls black on white, or name the colours " + Legend.WHERE + ", in quotes, as in {\""
                + Pixels.names(shown.get(0))[0] + "\": water}");
    }
}
