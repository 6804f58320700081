package dev.enfilade.editor;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.settings.Underlay;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/**
 * A picture of a flat, at 100 pixels to the metre with a margin of one metre. Its walls are 20 cm thick. A hall runs along its west
 * side, with a door to the outside and one to each of two rooms, and the northern room has a bare gap in its north wall.
 */
public final class FlatPicture {
    public static final Point HALL = new Point(2.5, 4.5);
    public static final Point SOUTH_ROOM = new Point(7.5, 2.5);
    public static final Point NORTH_ROOM = new Point(7.5, 6.5);
    public static final Point SOUTH_DOOR = new Point(4.1, 2.4);
    public static final Point GAP = new Point(7.5, 7.9);

    private static final int WIDTH = 1200;
    private static final int HEIGHT = 900;

    private FlatPicture() {}

    public static Path write(Path file) throws IOException {
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.fillRect(0, 0, WIDTH, HEIGHT);
        pen.translate(0, HEIGHT);
        pen.scale(1, -1);
        pen.setColor(Color.BLACK);
        pen.fillRect(100, 100, 1000, 700);
        pen.setColor(Color.WHITE);
        pen.fillRect(120, 120, 280, 660);
        pen.fillRect(420, 120, 660, 320);
        pen.fillRect(420, 460, 660, 320);
        pen.fillRect(700, 780, 100, 20);
        pen.setStroke(new BasicStroke(2));
        for (int[] door : new int[][] {{100, 300}, {400, 200}, {400, 600}}) {
            int face = door[0] + 20;
            pen.setColor(Color.WHITE);
            pen.fillRect(door[0], door[1], 20, 80);
            pen.setColor(Color.BLACK);
            pen.drawLine(face, door[1], face + 80, door[1]);
            pen.drawArc(face - 80, door[1] - 80, 160, 160, 0, -90);
        }
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    /** Where a point of the picture, in its true metres, lies on the plan. */
    public static Point on(Underlay underlay, Point metres) {
        return underlay.frame().toPlan(new Point(100 * metres.x() / WIDTH, 100 * metres.y() / HEIGHT));
    }
}
