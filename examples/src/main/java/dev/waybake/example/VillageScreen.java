package dev.waybake.example;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.waybake.example.Creature.Kind;
import dev.waybake.gdx.TiledGrids;
import dev.waybake.map.GridMap;
import dev.waybake.map.Terrain;
import dev.waybake.map.WorldGrid;
import org.jspecify.annotations.Nullable;

/** Loads the map, and turns keys and clicks into the game's moves. */
final class VillageScreen extends ScreenAdapter {
    private static final float SCALE = 1.5f;
    private static final int VILLAGERS_A_BANK = 12;

    private final TiledMap tiles = new TmxMapLoader().load("village.tmx");
    private final OrthographicCamera camera = new OrthographicCamera();
    private final Vector2 pointer = new Vector2();
    private final WorldGrid grid;
    private final Viewport viewport;
    private final Village village;
    private final VillageView view;

    VillageScreen() {
        GridMap map = TiledGrids.from(tiles, VillageScreen::terrainOf);
        grid = WorldGrid.yUp(map.info()).scaled(SCALE);
        viewport = new FitViewport(map.width() * grid.tileWidth(), grid.top() + VillageView.HELP_HEIGHT, camera);
        view = new VillageView(tiles, SCALE, grid);
        village = new Village(map, grid, 22, 13);
        village.spawn(Kind.WEAVE, 2, 25);
        village.spawn(Kind.FLEE, 20, 12);
        village.spawn(Kind.FLANK, 45, 25);
        village.spawn(Kind.CHASE, 45, 2);
        for (int i = 0; i < VILLAGERS_A_BANK; i++) {
            village.villagers().add(27 + i % 4, 12 + i / 4, 42, 13);
            village.villagers().add(41 + i % 4, 12 + i / 4, 28, 13);
        }
    }

    private static @Nullable Terrain terrainOf(TiledMapTileLayer layer, TiledMapTile tile) {
        MapProperties properties = tile.getProperties();
        if (layer.getName().equals("Collision") || properties.containsKey("collides")) {
            return Terrain.WALL;
        }
        return properties.containsKey("cost") ? Terrain.ofCost(properties.get("cost", Float.class)) : null;
    }

    @Override
    public void render(float delta) {
        viewport.unproject(pointer.set((float) Gdx.input.getX(), (float) Gdx.input.getY()));
        if (isClicked(Buttons.LEFT)) {
            village.build(grid.cellX(pointer.x), grid.cellY(pointer.y));
        } else if (isClicked(Buttons.RIGHT)) {
            village.demolish(grid.cellX(pointer.x), grid.cellY(pointer.y));
        }
        village.update(
                delta,
                held(Keys.RIGHT, Keys.D) - held(Keys.LEFT, Keys.A),
                held(Keys.DOWN, Keys.S) - held(Keys.UP, Keys.W));
        view.draw(village, camera);
    }

    @Override
    public void resize(int width, int height) {
        viewport.update(width, height, true);
    }

    @Override
    public void dispose() {
        view.dispose();
        tiles.dispose();
    }

    private static boolean isClicked(int button) {
        return Gdx.input.isButtonPressed(button) || Gdx.input.isButtonJustPressed(button);
    }

    private static int held(int key, int otherKey) {
        return Gdx.input.isKeyPressed(key) || Gdx.input.isKeyPressed(otherKey) ? 1 : 0;
    }
}
