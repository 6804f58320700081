package dev.enfilade.ui.dialogs;

import atlantafx.base.theme.Styles;
import dev.enfilade.editor.document.PrintPreview;
import dev.enfilade.ui.common.Widgets;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Shows a page as it will be printed, or why it cannot be, with buttons that turn the pages. */
final class PreviewPane extends VBox {
    private static final double MARGIN = 24;

    private final ImageView picture = new ImageView();
    private final Label message = new Label("Drawing…");
    private final Label caption = new Label();
    private final Button previous;
    private final Button next;

    PreviewPane(PrintPreview preview) {
        super(6);
        previous = Widgets.iconButton(MaterialDesignC.CHEVRON_LEFT, "Previous page", () -> preview.turn(-1));
        next = Widgets.iconButton(MaterialDesignC.CHEVRON_RIGHT, "Next page", () -> preview.turn(1));
        next.setId("print-next");
        caption.setId("print-caption");
        message.setId("print-message");
        message.setWrapText(true);
        message.setMaxWidth(380);
        message.setTextAlignment(TextAlignment.CENTER);
        StackPane desk = new StackPane(picture, message);
        desk.setStyle("-fx-background-color: -color-neutral-muted;");
        desk.setMinSize(240, 240);
        desk.setPrefSize(680, 500);
        picture.setId("print-preview");
        picture.setPreserveRatio(true);
        picture.fitWidthProperty().bind(desk.widthProperty().subtract(MARGIN));
        picture.fitHeightProperty().bind(desk.heightProperty().subtract(MARGIN));
        desk.layoutBoundsProperty().addListener((property, old, bounds) -> {
            double density = getScene().getWindow().getOutputScaleX();
            preview.resize(density * (bounds.getWidth() - MARGIN), density * (bounds.getHeight() - MARGIN));
        });
        HBox turner = new HBox(8, previous, caption, next);
        turner.setAlignment(Pos.CENTER);
        setVgrow(desk, Priority.ALWAYS);
        getChildren().addAll(desk, turner);
        showTurning(0, 1);
    }

    void show(PrintPreview.Outcome outcome) {
        if (outcome instanceof PrintPreview.Page page) {
            picture.setImage(image(page.picture()));
            message.setText("");
            caption.setText((page.count() > 1 ? "Page " + (page.index() + 1) + " of " + page.count() + ", " : "")
                    + page.scaleAndPaper());
            showTurning(page.index(), page.count());
        } else if (outcome instanceof PrintPreview.Refused refused) {
            picture.setImage(null);
            message.setText(refused.why());
            message.getStyleClass().setAll("label", Styles.DANGER);
            caption.setText("");
            showTurning(0, 1);
        }
    }

    private void showTurning(int index, int count) {
        previous.setVisible(count > 1);
        next.setVisible(count > 1);
        previous.setDisable(index == 0);
        next.setDisable(index == count - 1);
    }

    private static WritableImage image(BufferedImage bitmap) {
        WritableImage image = new WritableImage(bitmap.getWidth(), bitmap.getHeight());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        bitmap.getWidth(),
                        bitmap.getHeight(),
                        PixelFormat.getIntArgbPreInstance(),
                        ((DataBufferInt) bitmap.getRaster().getDataBuffer()).getData(),
                        0,
                        bitmap.getWidth());
        return image;
    }
}
