package dev.waybake.jobs.demo;

import java.awt.Point;

/** Who plays in the scene, and where on the sample map each one starts. */
enum Role {
    CHASER(49, 26),
    FLANKER(55, 11),
    COWARD(26, 10),
    WEAVER(3, 18),
    PLAYER(24, 15);

    private final int x;
    private final int y;

    Role(int x, int y) {
        this.x = x;
        this.y = y;
    }

    Point start() {
        return new Point(x, y);
    }
}
