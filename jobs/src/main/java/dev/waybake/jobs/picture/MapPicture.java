package dev.waybake.jobs.picture;

import dev.waybake.Cells;
import dev.waybake.Leg;
import dev.waybake.Route;
import dev.waybake.jobs.verify.PlainRules;
import dev.waybake.map.Link;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A map as one profile sees it, in one panel or in several, to draw on in query coordinates. */
public final class MapPicture {
    private static final int USUAL_SIDE = 1024;
    private static final int LARGEST_SIDE = 2048;
    private static final int SMALLEST_PANEL = 160;

    private final PlainRules rules;
    private final List<Panel> panels;
    private final Legend legend = new Legend();

    private MapPicture(PlainRules rules, List<Panel> panels) {
        this.rules = rules;
        this.panels = panels;
        panels.forEach(panel -> panel.fences(legend::add));
    }

    /** The whole map, in one panel. */
    static MapPicture of(PlainRules rules) {
        int least = rules.areas().size() > Panel.MANY_AREAS ? LARGEST_SIDE : USUAL_SIDE;
        return new MapPicture(
                rules, List.of(new Panel(rules, Frames.of(rules.map().info()), least, LARGEST_SIDE)));
    }

    /** The whole of a small map; of a large or joined one, each part that a route or some more cells are in. */
    public static MapPicture around(PlainRules rules, Route route, Cells more) {
        List<Rectangle> frames = Frames.around(rules.map().info(), route, more);
        int across = (int) Math.ceil(Math.sqrt(frames.size()));
        int most = Math.max(SMALLEST_PANEL, LARGEST_SIDE / across);
        int least = across == 1 ? USUAL_SIDE : Math.min(most, USUAL_SIDE / 2);
        return new MapPicture(
                rules,
                frames.stream()
                        .map(frame -> new Panel(rules, frame, least, most))
                        .toList());
    }

    /** Lays a see-through colour over a cell. */
    void shade(int x, int y, Color colour) {
        panels.forEach(panel -> panel.shade(x, y, colour));
    }

    public void shade(Cells cells, Color colour) {
        for (int i = 0; i < cells.size(); i++) {
            shade(cells.x(i), cells.y(i), colour);
        }
    }

    /** Draws a route through the middle of the body. Links and jumps are dashed, or numbered if they change panel. */
    public void route(Route route, Color colour) {
        int hops = 0;
        for (int i = 1; i < route.waypointCount(); i++) {
            int x = route.waypointX(i - 1);
            int y = route.waypointY(i - 1);
            int toX = route.waypointX(i);
            int toY = route.waypointY(i);
            if (route.leg(i) != Leg.LINK && route.leg(i) != Leg.JUMP) {
                walk(x, y, toX, toY, colour);
            } else if (panelOf(x, y).equals(panelOf(toX, toY))) {
                line(x, y, toX, toY, colour, true);
            } else {
                hops++;
                number(x, y, hops, Palette.PURPLE);
                number(toX, toY, hops, Palette.TEAL);
                explain("link leaves", Palette.PURPLE);
                explain("link arrives", Palette.TEAL);
            }
        }
    }

    /** Draws a link, with a dot where it starts; a faint one does not hide a map that has hundreds. */
    void link(Link link, boolean faint) {
        Panel panel = only();
        Point2D from = panel.middle(link.fromX(), link.fromY(), rules.profile().size());
        if (faint) {
            Point2D to = panel.middle(link.toX(), link.toY(), rules.profile().size());
            panel.draw(new Line2D.Double(from, to), 1, null, Palette.faded(Palette.PURPLE, 0.15));
        } else {
            line(link.fromX(), link.fromY(), link.toX(), link.toY(), Palette.PURPLE, true);
        }
        panel.disc(from, Math.max(faint ? 1.5 : 3, panel.scale() / 3), Palette.PURPLE);
        explain("link", Palette.PURPLE);
    }

    /** Marks a body of this size at a cell, large enough to find at any scale. */
    public void mark(int x, int y, int size, Color colour) {
        panelOf(x, y)
                .ifPresent(
                        panel -> panel.mark(panel.middle(x, y, size), Math.max(6, 0.4 * size * panel.scale()), colour));
    }

    public void explain(String label, Color colour) {
        legend.add(label, colour);
    }

    public byte[] png() throws IOException {
        return Images.png(
                legend.under(Images.inRows(panels.stream().map(Panel::finish).toList(), LARGEST_SIDE)));
    }

    /** The panel of a picture of the whole map. */
    Panel only() {
        return panels.get(0);
    }

    /** Step by step, since among hexagons a leg that is straight in x and y zigzags. */
    private void walk(int x, int y, int toX, int toY, Color colour) {
        int dx = Integer.signum(toX - x);
        int dy = Integer.signum(toY - y);
        int steps = rules.map().info().grid().isHexagonal() ? Math.max(Math.abs(toX - x), Math.abs(toY - y)) - 1 : 0;
        for (int i = 0; i < steps; i++) {
            line(x + i * dx, y + i * dy, x + (i + 1) * dx, y + (i + 1) * dy, colour, false);
        }
        line(x + steps * dx, y + steps * dy, toX, toY, colour, false);
    }

    private void line(int x, int y, int toX, int toY, Color colour, boolean dashed) {
        panelOf(x, y).ifPresent(panel -> {
            float width = (float) Math.max(2.5, panel.scale() / 5);
            int size = rules.profile().size();
            Line2D line = new Line2D.Double(panel.middle(x, y, size), panel.middle(toX, toY, size));
            panel.draw(line, width, dashed ? new float[] {width, 2 * width} : null, colour);
        });
    }

    private void number(int x, int y, int number, Color colour) {
        panelOf(x, y)
                .ifPresent(panel -> panel.badge(
                        Integer.toString(number),
                        panel.middle(x, y, rules.profile().size()),
                        colour));
    }

    private Optional<Panel> panelOf(int x, int y) {
        return panels.stream().filter(panel -> panel.shows(x, y)).findFirst();
    }
}
