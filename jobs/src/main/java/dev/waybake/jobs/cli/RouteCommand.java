package dev.waybake.jobs.cli;

import dev.waybake.Cells;
import dev.waybake.Leg;
import dev.waybake.Navigator;
import dev.waybake.Queries;
import dev.waybake.Route;
import dev.waybake.Status;
import dev.waybake.World;
import dev.waybake.jobs.output.PictureFile;
import dev.waybake.jobs.picture.MapPicture;
import dev.waybake.jobs.picture.Palette;
import dev.waybake.jobs.verify.NoRoute;
import dev.waybake.jobs.verify.PlainRules;
import dev.waybake.jobs.verify.Trip;
import dev.waybake.map.Profile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Prints and draws one route, or says why there is none. */
@Command(name = "route", description = "Find one route, or say why there is none.", sortOptions = false)
final class RouteCommand implements Callable<Integer> {
    private final Route route = new Route();

    @Spec
    CommandSpec spec;

    @Mixin
    RouteOptions asked;

    @Mixin
    WorldOptions source;

    @Option(names = "--png", paramLabel = "FILE", description = "Draw the route.")
    @Nullable
    Path png;

    @Option(names = "--json", description = "Print one line of JSON, with every cell.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        asked.check();
        PictureFile picture = png == null ? null : PictureFile.claim(png, PictureFile.Format.PNG, "route", source.path);
        World world = source.open();
        Profile profile = source.profile(world);
        Navigator navigator = world.navigator(profile.name());
        Status status = asked.route(navigator, route);
        if (asked.straight) {
            new Queries(navigator).straighten(route);
        }
        Cells watched = asked.watched(navigator);
        if (picture != null) {
            picture.write(
                    draw(new PlainRules(world.map(), profile), status, watched).png());
        }
        String reason = status == Status.FOUND ? "" : reason(status, new PlainRules(world.map(), profile));
        if (json) {
            printJson(status, reason, watched);
        } else {
            printText(status, reason);
        }
        return status == Status.FOUND ? Main.OK : Main.NO;
    }

    private String reason(Status status, PlainRules rules) {
        if (status == Status.CANNOT_FLANK) {
            return "No route ends behind the target without crossing its view.";
        }
        if (status == Status.CORNERED) {
            return "No cell within the budget is farther from the threats than the start.";
        }
        Pair goal = asked.to.stream()
                .filter(end -> status == Status.OUTSIDE
                        ? !rules.map().info().contains(end.x(), end.y())
                        : !rules.canStand(end.x(), end.y()))
                .findFirst()
                .orElse(asked.target());
        return NoRoute.explain(rules, new Trip(asked.from.x(), asked.from.y(), goal.x(), goal.y()));
    }

    private void printJson(Status status, String reason, Cells watched) {
        Answer answer = new Answer().route(status, route);
        if (status == Status.FOUND) {
            answer.cells("waypoints", route.waypointCount(), route::waypointX, route::waypointY);
        } else {
            answer.text("reason", reason);
        }
        if (asked.facing != null) {
            answer.cells("watched", watched);
        }
        spec.commandLine().getOut().print(answer.line());
    }

    private void printText(Status status, String reason) {
        PrintWriter out = spec.commandLine().getOut();
        if (status != Status.FOUND) {
            out.println(status.label() + ": " + reason);
            return;
        }
        out.println("found: cost " + Answer.format(route.cost()) + ", cells " + route.cellCount());
        out.print("waypoints:");
        for (int i = 0; i < route.waypointCount(); i++) {
            out.print(route.leg(i) == Leg.LINK ? " link " : " ");
            out.print(route.waypointX(i) + "," + route.waypointY(i));
        }
        out.println();
    }

    private MapPicture draw(PlainRules rules, Status status, Cells watched) {
        Cells shown = new Cells().add(asked.from.x(), asked.from.y());
        asked.to.forEach(end -> shown.add(end.x(), end.y()));
        for (int i = 0; i < route.waypointCount(); i++) {
            shown.add(route.waypointX(i), route.waypointY(i));
        }
        for (int i = 0; i < watched.size(); i++) {
            shown.add(watched.x(i), watched.y(i));
        }
        MapPicture picture = MapPicture.around(rules, shown);
        picture.shade(watched, Palette.WATCHED);
        picture.route(route, Palette.RED);
        picture.mark(asked.from.x(), asked.from.y(), Palette.GREEN);
        int size = asked.flank ? 1 : rules.profile().size();
        asked.to.forEach(end -> picture.mark(end.x(), end.y(), size, Palette.BLUE));
        picture.explain("start", Palette.GREEN);
        if (!asked.to.isEmpty()) {
            picture.explain(asked.flee != null ? "threat" : asked.flank ? "target" : "goal", Palette.BLUE);
        }
        if (watched.size() > 0) {
            picture.explain("watched", Palette.WATCHED);
        }
        picture.explain(status == Status.FOUND ? "cost " + Answer.format(route.cost()) : status.label(), Palette.RED);
        return picture;
    }
}
