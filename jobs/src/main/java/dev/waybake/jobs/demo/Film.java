package dev.waybake.jobs.demo;

import static dev.waybake.jobs.demo.Scenery.CELL;

import dev.waybake.jobs.demo.Scene.Moment;
import dev.waybake.jobs.output.PictureFile;
import dev.waybake.jobs.picture.Gif;
import dev.waybake.jobs.picture.Images;
import dev.waybake.jobs.picture.Palette;
import dev.waybake.jobs.picture.PixelFont;
import dev.waybake.map.GridMap;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Draws the played scenes. Each role has a colour, a shape and a name tag, so no viewer must tell colours apart. */
final class Film {
    private static final int FRAMES_A_TICK = 2;
    private static final int FRAME_HUNDREDTHS = 8;
    private static final int STEP_HUNDREDTHS = 14;
    private static final int PAUSE_HUNDREDTHS = 300;
    private static final int KEY_HEIGHT = 64;
    private static final Color WOOD = new Color(0x9a5b2a);
    private static final Look EASTWARD = new Look(Palette.BLUE, 24, 1, "units go east through the door");
    private static final Look WESTWARD = new Look(Palette.ORANGE, 4, 1, "go west, and none overlap");

    private final List<Moment> moments;
    private final List<List<Point>> crossing;
    private final BufferedImage backdrop;

    /**
     * How a role is drawn: its figure is a polygon with so many corners, every other one pulled in to {@code waist}.
     */
    private record Look(Color colour, int corners, double waist, String habit) {}

    Film(GridMap map, List<Moment> moments, List<List<Point>> crossing) {
        this.crossing = crossing;
        this.moments = moments;
        backdrop = new BufferedImage(map.width() * CELL, map.height() * CELL + KEY_HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = Images.smoothPen(backdrop);
        Scenery.paint(map, pen);
        pen.setColor(Palette.BACKGROUND);
        pen.fillRect(0, map.height() * CELL, backdrop.getWidth(), KEY_HEIGHT);
    }

    void write(PictureFile gif, PictureFile png) throws IOException {
        int last = (moments.size() - 1) * FRAMES_A_TICK;
        int end = last + crossing.size();
        gif.write(Gif.encode(
                end + 1,
                frame -> frame <= last ? frame(frame) : crowds(crossing.get(frame - last - 1)),
                frame -> frame == last || frame == end
                        ? PAUSE_HUNDREDTHS
                        : frame < last ? FRAME_HUNDREDTHS : STEP_HUNDREDTHS));
        png.write(Images.png(frame(last * 3 / 4 / FRAMES_A_TICK * FRAMES_A_TICK)));
    }

    private static Look look(Role role) {
        return switch (role) {
            case CHASER -> new Look(Palette.RED, 3, 1, "takes the shortest open way");
            case FLANKER -> new Look(Palette.PURPLE, 4, 1, "sneaks round the yellow view");
            case COWARD -> new Look(Palette.GREEN, 6, 1, "runs away and hides");
            case WEAVER -> new Look(Palette.ORANGE, 10, 0.55, "closes in along an S");
            case PLAYER -> new Look(Palette.BLUE, 24, 1, "");
        };
    }

    private BufferedImage frame(int number) {
        Moment now = moments.get(number / FRAMES_A_TICK);
        double progress = number % FRAMES_A_TICK / (double) FRAMES_A_TICK;
        BufferedImage frame = blank();
        Graphics2D pen = Images.smoothPen(frame);
        for (Role role : List.of(Role.CHASER, Role.FLANKER, Role.COWARD, Role.WEAVER)) {
            key(pen, role.ordinal(), role + " ", look(role));
        }
        pen.setColor(Palette.faded(Palette.WATCHED, 0.45));
        for (int i = 0; i < now.watched().size(); i++) {
            pen.fillRect(now.watched().x(i) * CELL, now.watched().y(i) * CELL, CELL, CELL);
        }
        door(pen, now.doorShut());
        label(
                pen,
                now.doorShut() ? "door shut" : "door open",
                (Scene.DOOR.x - 4.5) * CELL,
                (Scene.DOOR.y + 1.5) * CELL,
                WOOD);
        List<Point2D> places = new ArrayList<>();
        for (Role role : Role.values()) {
            places.add(track(pen, look(role).colour(), now.trail(role), now.plan(role), progress));
        }
        for (Role role : Role.values()) {
            tag(pen, role, places.get(role.ordinal()));
        }
        for (Role role : Role.values()) {
            figure(pen, look(role), places.get(role.ordinal()));
        }
        return frame;
    }

    private BufferedImage crowds(List<Point> units) {
        BufferedImage frame = blank();
        Graphics2D pen = Images.smoothPen(frame);
        key(pen, 0, Crossing.CROWD + " ", EASTWARD);
        key(pen, 1, Crossing.CROWD + " ", WESTWARD);
        door(pen, false);
        for (int unit = 0; unit < units.size(); unit++) {
            Look look = unit < Crossing.CROWD ? EASTWARD : WESTWARD;
            Graphics2D small = Images.smoothPen(frame);
            small.translate(pixel(units.get(unit).x), pixel(units.get(unit).y));
            small.scale(0.7, 0.7);
            figure(small, look, new Point());
        }
        return frame;
    }

    private BufferedImage blank() {
        BufferedImage frame = new BufferedImage(backdrop.getWidth(), backdrop.getHeight(), backdrop.getType());
        Images.smoothPen(frame).drawImage(backdrop, 0, 0, null);
        return frame;
    }

    /** Draws the way behind as a line and the way ahead as dots, and returns the pixel between them. */
    private static Point2D track(Graphics2D pen, Color colour, List<Point> trail, List<Point> plan, double progress) {
        Path2D line = new Path2D.Double();
        line.moveTo(pixel(trail.get(0).x), pixel(trail.get(0).y));
        trail.forEach(cell -> line.lineTo(pixel(cell.x), pixel(cell.y)));
        Point here = trail.get(trail.size() - 1);
        Point next = plan.isEmpty() ? here : plan.get(0);
        line.lineTo(pixel(here.x + (next.x - here.x) * progress), pixel(here.y + (next.y - here.y) * progress));
        pen.setColor(colour);
        pen.setStroke(new BasicStroke(4, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        pen.draw(line);
        pen.fillOval(trail.get(0).x * CELL + 3, trail.get(0).y * CELL + 3, CELL - 6, CELL - 6);
        plan.forEach(cell -> pen.fillOval(cell.x * CELL + 5, cell.y * CELL + 5, CELL - 10, CELL - 10));
        return line.getCurrentPoint();
    }

    private static void door(Graphics2D pen, boolean shut) {
        Rectangle door = new Rectangle(
                Scene.DOOR.x * CELL, Scene.DOOR.y * CELL, Scene.DOOR.width * CELL, Scene.DOOR.height * CELL);
        pen.setColor(WOOD);
        if (shut) {
            pen.fill(door);
        } else {
            pen.fillRect(door.x - CELL / 2, door.y, CELL, 4);
            pen.fillRect(door.x - CELL / 2, door.y + door.height - 4, CELL, 4);
        }
    }

    /** Those who end beside the player carry their tags on the side away from it. */
    private static void tag(Graphics2D pen, Role role, Point2D place) {
        Point offset = switch (role) {
            case CHASER -> new Point(56, 14);
            case FLANKER -> new Point(-30, -24);
            case COWARD -> new Point(24, 24);
            case WEAVER -> new Point(-8, 26);
            case PLAYER -> new Point(54, -12);
        };
        label(
                pen,
                role.name(),
                place.getX() + offset.x,
                place.getY() + offset.y,
                look(role).colour());
    }

    private static void label(Graphics2D pen, String text, double middleX, double middleY, Color colour) {
        int width = PixelFont.width(text, 2);
        int left = (int) middleX - width / 2;
        int top = (int) middleY - PixelFont.HEIGHT;
        pen.setColor(colour);
        pen.fillRoundRect(left - 4, top - 3, width + 8, 2 * PixelFont.HEIGHT + 6, 6, 6);
        PixelFont.draw(pen, text, left, top, 2, Color.WHITE);
    }

    private static void figure(Graphics2D pen, Look look, Point2D place) {
        Shape shape = outline(look, place);
        pen.setColor(Color.WHITE);
        pen.setStroke(new BasicStroke(4, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        pen.draw(shape);
        pen.setColor(look.colour());
        pen.fill(shape);
    }

    private static Shape outline(Look look, Point2D middle) {
        Path2D shape = new Path2D.Double();
        double radius = look.corners() > 4 && look.waist() == 1 ? 9 : 11;
        shape.moveTo(middle.getX(), middle.getY() - radius);
        for (int corner = 1; corner < look.corners(); corner++) {
            double angle = 2 * Math.PI * corner / look.corners();
            double reach = corner % 2 == 0 ? radius : radius * look.waist();
            shape.lineTo(middle.getX() + reach * Math.sin(angle), middle.getY() - reach * Math.cos(angle));
        }
        shape.closePath();
        return shape;
    }

    /** Draws one of the four entries of the key. */
    private void key(Graphics2D pen, int entry, String name, Look look) {
        int x = 22 + entry % 2 * backdrop.getWidth() / 2;
        int y = backdrop.getHeight() - KEY_HEIGHT + 19 + entry / 2 * 27;
        figure(pen, look, new Point(x, y));
        PixelFont.draw(pen, name + look.habit(), x + 20, y - PixelFont.HEIGHT, 2, Palette.TEXT);
    }

    private static double pixel(double cell) {
        return (cell + 0.5) * CELL;
    }
}
