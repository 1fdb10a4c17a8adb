package dev.waybake.jobs.demo;

import dev.waybake.jobs.picture.Palette;
import dev.waybake.map.GridMap;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.SplittableRandom;

/** Paints the sample map as a game would: flagstones, grass, water, trees and walls. */
final class Scenery {
    /** The side of a cell, in pixels. */
    static final int CELL = 16;

    private static final Color STONE = new Color(0xeee6d2);
    private static final Color JOINT = new Color(0xe2d9c2);
    private static final Color GRASS = new Color(0xc5dca2);
    private static final Color BLADE = new Color(0xa3c47e);
    private static final Color WATER = new Color(0x7fbce4);
    private static final Color RIPPLE = new Color(0xbfe0f4);
    private static final Color LEAVES = new Color(0x4f8a54);
    private static final Color WALL_TOP = new Color(0x656e84);
    private static final Color WALL_FACE = new Color(0x3d4456);
    private static final Color SHADOW = Palette.faded(Palette.BACKGROUND, 0.16);

    private final GridMap map;
    private final Graphics2D pen;
    private final SplittableRandom random = new SplittableRandom(1);

    private Scenery(GridMap map, Graphics2D pen) {
        this.map = map;
        this.pen = pen;
    }

    static void paint(GridMap map, Graphics2D pen) {
        Scenery scenery = new Scenery(map, pen);
        for (int cell = 0; cell < map.width() * map.height(); cell++) {
            scenery.floor(cell % map.width(), cell / map.width());
        }
        for (int cell = 0; cell < map.width() * map.height(); cell++) {
            scenery.upright(cell % map.width(), cell / map.width());
        }
    }

    private void floor(int x, int y) {
        if (is("water", x, y)) {
            fill(x, y, 0, 0, CELL, CELL, WATER);
            fill(x, y, random.nextInt(9), 5 + random.nextInt(9), 6, 1, RIPPLE);
            if (!is("water", x, y - 1)) {
                fill(x, y, 0, 0, CELL, 3, SHADOW);
            }
        } else if (is("swamp", x, y) || (is("tree", x, y) && is("swamp", x - 1, y))) {
            fill(x, y, 0, 0, CELL, CELL, GRASS);
            fill(x, y, random.nextInt(14), random.nextInt(12), 1, 3, BLADE);
            fill(x, y, random.nextInt(14), random.nextInt(12), 1, 3, BLADE);
        } else {
            fill(x, y, 0, 0, CELL, CELL, JOINT);
            fill(x, y, 1, 1, CELL - 1, CELL - 1, Palette.mix(STONE, JOINT, random.nextInt(5) == 0 ? 0.4 : 0));
        }
    }

    private void upright(int x, int y) {
        if (is("tree", x, y)) {
            disc(x, y, 1, 3, CELL + 3, SHADOW);
            disc(x, y, -2, -3, CELL + 4, LEAVES);
            disc(x, y, 1, -1, CELL - 5, Palette.mix(LEAVES, GRASS, 0.3));
        } else if (is("wall", x, y)) {
            fill(x, y, 3, 4, CELL, CELL, SHADOW);
            fill(x, y, 0, 0, CELL, CELL, WALL_TOP);
            Color mortar = Palette.mix(WALL_TOP, WALL_FACE, 0.35);
            fill(x, y, 0, 7, CELL, 1, mortar);
            fill(x, y, 0, 15, CELL, 1, mortar);
            fill(x, y, 3, 0, 1, 7, mortar);
            fill(x, y, 11, 8, 1, 7, mortar);
            if (!is("wall", x, y + 1)) {
                fill(x, y, 0, CELL - 5, CELL, 5, WALL_FACE);
            }
        }
    }

    private boolean is(String terrain, int x, int y) {
        return map.terrainAt(x, y).name().equals(terrain);
    }

    private void fill(int x, int y, int left, int top, int width, int height, Color colour) {
        pen.setColor(colour);
        pen.fillRect(x * CELL + left, y * CELL + top, width, height);
    }

    private void disc(int x, int y, int left, int top, int diameter, Color colour) {
        pen.setColor(colour);
        pen.fillOval(x * CELL + left, y * CELL + top, diameter, diameter);
    }
}
