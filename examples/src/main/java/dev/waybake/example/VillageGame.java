package dev.waybake.example;

import com.badlogic.gdx.Game;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;

/** Opens the sample's window. */
public final class VillageGame extends Game {
    private VillageGame() {}

    public static void main(String[] args) {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setTitle("Waybake village");
        window.setWindowedMode(1152, 700);
        window.setForegroundFPS(60);
        window.disableAudio(true);
        new Lwjgl3Application(new VillageGame(), window);
    }

    @Override
    public void create() {
        setScreen(new VillageScreen());
    }

    @Override
    public void dispose() {
        if (screen != null) {
            screen.dispose();
        }
    }
}
