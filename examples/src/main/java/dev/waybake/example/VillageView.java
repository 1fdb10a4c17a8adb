package dev.waybake.example;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.waybake.Cells;
import dev.waybake.Follower;
import dev.waybake.Route;
import dev.waybake.map.WorldGrid;
import java.util.Locale;

/** Draws the village: its tiles, what the player sees, the built walls, and everyone with their routes. */
final class VillageView implements Disposable {
    /** The height of the strip of help above the map. */
    static final int HELP_HEIGHT = 28;

    private static final String HELP = "Arrows or WASD: walk      Left button: build      Right button: take down";
    private static final Color SEEN = new Color(1, 1, 0.6f, 0.28f);
    private static final Color TIMBER = Color.valueOf("5a3418");

    private final WorldGrid grid;
    private final OrthogonalTiledMapRenderer tiles;
    private final ShapeRenderer shapes = new ShapeRenderer();
    private final BitmapFont font = new BitmapFont();

    VillageView(TiledMap map, float scale, WorldGrid grid) {
        this.grid = grid;
        tiles = new OrthogonalTiledMapRenderer(map, scale);
    }

    void draw(Village village, OrthographicCamera camera) {
        ScreenUtils.clear(Color.BLACK);
        tiles.setView(camera);
        tiles.render();

        Gdx.gl.glEnable(GL20.GL_BLEND);
        shapes.setProjectionMatrix(camera.combined);
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        Cells watched = village.watched();
        for (int i = 0; i < watched.size(); i++) {
            fillCell(watched.x(i), watched.y(i), SEEN);
        }
        village.walls().forEach(wall -> fillCell(wall.x(), wall.y(), TIMBER));
        village.creatures().forEach(this::drawRoute);
        village.villagers().bodies().forEach(body -> drawBody(body, Color.TAN));
        drawDog(village.dog());
        village.creatures().forEach(creature -> drawBody(creature.body(), colourOf(creature)));
        drawBody(village.player(), Color.WHITE);
        shapes.end();

        Batch batch = tiles.getBatch();
        batch.begin();
        font.setColor(Color.WHITE);
        font.draw(batch, HELP, 10, camera.viewportHeight - 8);
        float left = camera.viewportWidth;
        for (Creature creature : village.creatures()) {
            left -= 70;
            font.setColor(colourOf(creature));
            font.draw(batch, creature.kind().name().toLowerCase(Locale.ROOT), left, camera.viewportHeight - 8);
        }
        batch.end();
    }

    @Override
    public void dispose() {
        tiles.dispose();
        shapes.dispose();
        font.dispose();
    }

    private void fillCell(int x, int y, Color colour) {
        float side = grid.tileWidth();
        shapes.setColor(colour);
        shapes.rect(grid.worldX(x) - side / 2, grid.worldY(y) - side / 2, side, side);
    }

    private void drawRoute(Creature creature) {
        Route route = creature.route();
        shapes.setColor(colourOf(creature));
        for (int i = creature.reached() + 1; i < route.cellCount(); i++) {
            shapes.rectLine(
                    grid.worldX(route.cellX(i - 1)),
                    grid.worldY(route.cellY(i - 1)),
                    grid.worldX(route.cellX(i)),
                    grid.worldY(route.cellY(i)),
                    3);
        }
    }

    private void drawBody(Walker body, Color colour) {
        float x = MathUtils.lerp(grid.worldX(body.fromX()), grid.worldX(body.x()), body.progress());
        float y = MathUtils.lerp(grid.worldY(body.fromY()), grid.worldY(body.y()), body.progress());
        shapes.setColor(Color.BLACK);
        shapes.circle(x, y, 0.46f * grid.tileWidth());
        shapes.setColor(colour);
        shapes.circle(x, y, 0.38f * grid.tileWidth());
    }

    private void drawDog(Follower dog) {
        float radius = 0.28f * grid.tileWidth();
        shapes.setColor(Color.BROWN);
        shapes.circle(dog.x(), dog.y(), radius);
        shapes.circle(dog.x() + radius * dog.headingX(), dog.y() + radius * dog.headingY(), 0.6f * radius);
    }

    private static Color colourOf(Creature creature) {
        return switch (creature.kind()) {
            case CHASE -> Color.SCARLET;
            case FLANK -> Color.ORANGE;
            case FLEE -> Color.CYAN;
            case WEAVE -> Color.MAGENTA;
        };
    }
}
