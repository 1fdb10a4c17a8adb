package dev.waybake.jobs.cli;

import dev.waybake.Cells;
import dev.waybake.Navigator;
import dev.waybake.Queries;
import dev.waybake.Route;
import dev.waybake.Status;
import dev.waybake.World;
import dev.waybake.jobs.cli.RouteOptions.Ends;
import dev.waybake.jobs.input.lists.GivenCell;
import dev.waybake.jobs.output.PictureFile;
import dev.waybake.jobs.picture.MapPicture;
import dev.waybake.jobs.picture.Palette;
import dev.waybake.jobs.verify.NoRoute;
import dev.waybake.jobs.verify.PlainRules;
import dev.waybake.jobs.verify.Trip;
import dev.waybake.map.Areas;
import dev.waybake.map.Link;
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
        Areas areas = Areas.of(world.map().info().areas());
        Ends ends = asked.ends(areas);
        Status status = asked.route(navigator, ends, route);
        if (asked.straight) {
            new Queries(navigator).straighten(route);
        }
        Cells watched = asked.watched(navigator, ends);
        if (picture != null) {
            picture.write(draw(new PlainRules(world.map(), profile), ends, status, watched)
                    .png());
        }
        String reason = status == Status.FOUND ? "" : reason(status, ends, new PlainRules(world.map(), profile));
        if (json) {
            printJson(areas, status, reason, watched);
        } else {
            printText(areas, status, reason);
        }
        return status == Status.FOUND ? Main.OK : Main.NO;
    }

    private String reason(Status status, Ends ends, PlainRules rules) {
        if (status == Status.CANNOT_FLANK) {
            return "No route ends behind the target without crossing its view.";
        }
        if (status == Status.CORNERED) {
            return "No cell within the budget is farther from the threats than the start.";
        }
        GivenCell goal = ends.to().stream()
                .filter(end -> status == Status.OUTSIDE
                        ? !rules.map().info().contains(end.x(), end.y())
                        : !rules.canStand(end.x(), end.y()))
                .findFirst()
                .orElse(ends.target());
        if (ends.from().outside() != null) {
            return "The start " + ends.from().outside() + ".";
        }
        return goal.outside() != null
                ? "The goal " + goal.outside() + "."
                : NoRoute.explain(rules, new Trip(ends.from().x(), ends.from().y(), goal.x(), goal.y()));
    }

    private void printJson(Areas areas, Status status, String reason, Cells watched) {
        Answer answer = new Answer(areas).route(status, route);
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

    private void printText(Areas areas, Status status, String reason) {
        PrintWriter out = spec.commandLine().getOut();
        if (status != Status.FOUND) {
            out.println(status.label() + ": " + reason);
            return;
        }
        out.println("found: cost " + Answer.format(route.cost()) + ", cells " + route.cellCount());
        out.print("waypoints:");
        for (int i = 0; i < route.waypointCount(); i++) {
            Link link = route.link(i);
            out.print(link == null ? " " : link.tag().isEmpty() ? " link " : " link(" + link.tag() + ") ");
            out.print(areas.label(route.waypointX(i), route.waypointY(i)));
        }
        out.println();
    }

    private MapPicture draw(PlainRules rules, Ends ends, Status status, Cells watched) {
        Cells shown = new Cells().add(ends.from().x(), ends.from().y());
        ends.to().forEach(end -> shown.add(end.x(), end.y()));
        for (int i = 0; i < watched.size(); i++) {
            shown.add(watched.x(i), watched.y(i));
        }
        MapPicture picture = MapPicture.around(rules, route, shown);
        picture.shade(watched, Palette.WATCHED);
        picture.route(route, Palette.RED);
        picture.mark(ends.from().x(), ends.from().y(), rules.profile().size(), Palette.GREEN);
        int size = asked.flank ? 1 : rules.profile().size();
        ends.to().forEach(end -> picture.mark(end.x(), end.y(), size, Palette.BLUE));
        picture.explain("start", Palette.GREEN);
        if (!ends.to().isEmpty()) {
            picture.explain(asked.flee != null ? "threat" : asked.flank ? "target" : "goal", Palette.BLUE);
        }
        if (watched.size() > 0) {
            picture.explain("watched", Palette.WATCHED);
        }
        picture.explain(status == Status.FOUND ? "cost " + Answer.format(route.cost()) : status.label(), Palette.RED);
        return picture;
    }
}
