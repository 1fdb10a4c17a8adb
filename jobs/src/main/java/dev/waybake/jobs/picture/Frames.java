package dev.waybake.jobs.picture;

import dev.waybake.Cells;
import dev.waybake.Route;
import dev.waybake.map.Area;
import dev.waybake.map.Areas;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Chooses the rectangles of a map that a picture shows: one for each place that a route goes through. */
final class Frames {
    /** A map is shown whole if it has no longer side than this, and an area if it has none longer than half. */
    private static final int SMALL = 256;

    private static final int LEAST_MARGIN = 24;

    private final Rectangle whole;
    private final Areas areas;
    private final List<Rectangle> frames = new ArrayList<>();

    private Frames(MapInfo map) {
        whole = of(map);
        areas = Areas.of(map.areas());
    }

    static Rectangle of(MapInfo map) {
        return new Rectangle(map.originX(), map.originY(), map.width(), map.height());
    }

    static Rectangle of(Area area) {
        return new Rectangle(area.left(), area.top(), area.width(), area.height());
    }

    /** Rectangles that share no cell and hold a route and some more cells, in the order in which they are met. */
    static List<Rectangle> around(MapInfo map, Route route, Cells more) {
        Frames frames = new Frames(map);
        if (!map.areas().isEmpty() || Math.max(map.width(), map.height()) > SMALL) {
            frames.addRoute(route);
            frames.addCells(more);
        }
        return frames.frames.isEmpty() ? List.of(frames.whole) : frames.frames;
    }

    private void addRoute(Route route) {
        Cells stretch = new Cells();
        for (int i = 0; i < route.waypointCount(); i++) {
            Link link = route.link(i);
            if (link != null && leadsAway(link)) {
                add(stretch);
                stretch.clear();
            }
            stretch.add(route.waypointX(i), route.waypointY(i));
        }
        add(stretch);
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean leadsAway(Link link) {
        return areas.at(link.fromX(), link.fromY()) != areas.at(link.toX(), link.toY())
                || Math.max(Math.abs(link.toX() - link.fromX()), Math.abs(link.toY() - link.fromY())) > SMALL / 2;
    }

    private void addCells(Cells cells) {
        Map<Optional<Area>, Cells> byArea = new LinkedHashMap<>();
        for (int i = 0; i < cells.size(); i++) {
            int x = cells.x(i);
            int y = cells.y(i);
            if (whole.contains(x, y) && frames.stream().noneMatch(frame -> frame.contains(x, y))) {
                byArea.computeIfAbsent(Optional.ofNullable(areas.at(x, y)), area -> new Cells())
                        .add(x, y);
            }
        }
        byArea.values().forEach(this::add);
    }

    private void add(Cells cells) {
        Rectangle part = new Rectangle(0, 0, -1, -1);
        Rectangle limit = new Rectangle(part);
        for (int i = 0; i < cells.size(); i++) {
            Area area = areas.at(cells.x(i), cells.y(i));
            part.add(new Rectangle(cells.x(i), cells.y(i), 1, 1));
            limit.add(area == null ? whole : of(area));
        }
        if (!part.isEmpty()) {
            int margin = LEAST_MARGIN + Math.max(part.width, part.height) / 4;
            part.grow(margin, margin);
            merge(Math.max(limit.width, limit.height) <= SMALL / 2 ? limit : part.intersection(limit));
        }
    }

    private void merge(Rectangle frame) {
        int place = frames.size();
        int at = 0;
        while (at < frames.size()) {
            if (frames.get(at).intersects(frame)) {
                frame.add(frames.remove(at));
                place = Math.min(place, at);
                at = 0;
            } else {
                at++;
            }
        }
        frames.add(place, frame);
    }
}
