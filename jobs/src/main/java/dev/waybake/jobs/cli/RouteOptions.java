package dev.waybake.jobs.cli;

import dev.waybake.Behaviours;
import dev.waybake.Cells;
import dev.waybake.Navigator;
import dev.waybake.Route;
import dev.waybake.Side;
import dev.waybake.Status;
import dev.waybake.Watcher;
import dev.waybake.jobs.input.lists.GivenCell;
import dev.waybake.jobs.input.lists.WrittenCell;
import dev.waybake.map.Areas;
import dev.waybake.map.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** What {@code route} is asked for: the ends, and perhaps a behaviour. */
final class RouteOptions {

    @Option(
            names = "--from",
            required = true,
            paramLabel = "[AREA:]X,Y",
            converter = CellConverter.class,
            description = "The start: column and row, from the top left.")
    WrittenCell from;

    @Option(
            names = "--to",
            paramLabel = "[AREA:]X,Y",
            converter = CellConverter.class,
            description = "The goal, the target to flank, or a threat to flee; --flee takes several.")
    List<WrittenCell> to = new ArrayList<>();

    @Option(names = "--flank", description = "Reach the target from behind, unseen. Needs --facing.")
    boolean flank;

    @Option(names = "--side", paramLabel = "left|right", description = "The target's side on which --flank passes.")
    @Nullable
    Side side;

    @Option(
            names = "--facing",
            paramLabel = "FX,FY",
            converter = Pair.Converter.class,
            description = "Where the target at --to looks; also gives the cells that it watches.")
    @Nullable
    Pair facing;

    @Option(names = "--radius", paramLabel = "R", description = "How far the target sees (default: 12).")
    @Nullable
    Double radius;

    @Option(names = "--flee", paramLabel = "BUDGET", description = "Run from the threats, at no more than this cost.")
    @Nullable
    Double flee;

    @Option(names = "--weave", description = "Close in along an S.")
    boolean weave;

    @Option(names = "--wander", paramLabel = "BUDGET", description = "Stroll at no more than this cost; needs no --to.")
    @Nullable
    Double wander;

    @Option(names = "--seed", paramLabel = "N", description = "Picks the stroll (default: 1).")
    @Nullable
    Long seed;

    @Option(names = "--straight", description = "Order the steps to keep near straight lines, at the same cost.")
    boolean straight;

    /** Reads {@code X,Y} or {@code AREA:X,Y}. */
    static final class CellConverter implements ITypeConverter<WrittenCell> {
        @Override
        public WrittenCell convert(String text) {
            int colon = text.lastIndexOf(':');
            Pair cell = new Pair.Converter().convert(text.substring(colon + 1));
            return new WrittenCell(text.substring(0, Math.max(0, colon)), cell.x(), cell.y());
        }
    }

    /** The start, and each {@code --to}. */
    record Ends(GivenCell from, List<GivenCell> to) {
        /** The first {@code --to}, or the start if there is none. */
        GivenCell target() {
            return to.isEmpty() ? from : to.get(0);
        }
    }

    /** Refuses options that contradict each other or would have no effect. */
    void check() {
        require(
                Stream.of(flank, flee != null, weave, wander != null)
                                .filter(given -> given)
                                .count()
                        <= 1,
                "Give only one of --flank, --flee, --weave and --wander");
        require(wander != null || !to.isEmpty(), "Missing --to X,Y");
        require(flee != null || to.size() <= 1, "Only --flee takes several --to; give one");
        require(wander == null || to.isEmpty(), "--wander has no goal; leave out --to");
        require(facing == null || !to.isEmpty(), "--facing is for the target at --to; leave it out");
        require(facing != null || (!flank && radius == null), "--flank and --radius need --facing FX,FY");
        require(side == null || flank, "--side needs --flank");
        require(seed == null || wander != null, "--seed needs --wander");
    }

    /** Its cells in a world with these areas. */
    Ends ends(Areas areas) {
        GivenCell start = from.among(areas, null);
        List<GivenCell> goals = new ArrayList<>();
        GivenCell last = start;
        for (WrittenCell goal : to) {
            last = goal.among(areas, last.area());
            goals.add(last);
        }
        return new Ends(start, goals);
    }

    Status route(Navigator navigator, Ends ends, Route out) {
        GivenCell start = ends.from();
        GivenCell target = ends.target();
        if (!flank && !weave && flee == null && wander == null) {
            return navigator.route(start.x(), start.y(), target.x(), target.y(), out);
        }
        Behaviours behaviours = new Behaviours(navigator);
        if (flank && facing != null) {
            return behaviours.flank(
                    start.x(), start.y(), watcher(target, facing), Objects.requireNonNullElse(side, Side.EITHER), out);
        }
        if (flee != null) {
            Cells threats = new Cells();
            ends.to().forEach(threat -> threats.add(threat.x(), threat.y()));
            return behaviours.flee(start.x(), start.y(), flee, threats, out);
        }
        return wander != null
                ? behaviours.wander(start.x(), start.y(), wander, Objects.requireNonNullElse(seed, 1L), out)
                : behaviours.weave(start.x(), start.y(), target.x(), target.y(), out);
    }

    /** The cells that the target watches; none without {@code --facing}. */
    Cells watched(Navigator navigator, Ends ends) {
        Cells cells = new Cells();
        if (facing != null) {
            new Behaviours(navigator).watched(watcher(ends.target(), facing), cells);
        }
        return cells;
    }

    private Watcher watcher(GivenCell target, Pair direction) {
        Watcher watcher = new Watcher().at(target.x(), target.y()).facing(direction.x(), direction.y());
        return radius == null ? watcher : watcher.radius(radius);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new BadInputException(otherwise);
        }
    }
}
