package dev.enfilade.formats.vector;

import dev.enfilade.drawing.PictureDecoder;
import dev.enfilade.formats.importing.NoRoomsException;
import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.InputFile;
import dev.enfilade.formats.io.Limits;
import dev.enfilade.formats.recognition.Drawing;
import dev.enfilade.formats.recognition.Recogniser;
import dev.enfilade.formats.recognition.Recognition;
import dev.enfilade.formats.tracing.PictureTracer;
import dev.enfilade.formats.tracing.TextReader;
import dev.enfilade.formats.tracing.Underlays;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.text.Numbers;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Has the pages of a PDF or an SVG recognised: by their lines, or by their pixels where they are scans or their lines give no rooms. */
final class PageImport {
    private final List<PaintedPage> pages;
    private final InputFile input;
    private final RawImport rawImport;
    private final List<Drawing> drawn = new ArrayList<>();
    private final Map<Integer, Drawing> traced = new HashMap<>();

    private PageImport(List<PaintedPage> pages, InputFile input, RawImport rawImport) {
        this.pages = pages;
        this.input = input;
        this.rawImport = rawImport;
        pages.forEach(
                page -> drawn.add(PenLayers.of(Overpainting.visibleOn(page, rawImport.work()), rawImport.choices())));
    }

    /**
     * Adds what is found.
     *
     * @param units what the file's units are called
     */
    static void read(List<PaintedPage> pages, InputFile input, String units, RawImport rawImport) throws FileException {
        Recognition found = new PageImport(pages, input, rawImport).recognise();
        Underlays.lay(rawImport, found, input, page -> pages.get(page).box());
        rawImport.readAs(units + " of " + Numbers.format(found.unit(), 5) + " m");
    }

    private Recognition recognise() throws FileException {
        // A brochure may have many pages of photographs, and one that is a drawn plan.
        boolean tooMany = pages.stream().filter(PaintedPage::isScan).count() > Limits.SCANS.most();
        Recognition found = attempt(page -> page.isScan() && !tooMany);
        if (tooMany) {
            if (found.floors().isEmpty()) {
                throw Limits.SCANS.exceeded(input.file());
            }
            rawImport
                    .report()
                    .guessed("It has more than " + Limits.SCANS.most()
                            + " pages of pictures, and none of those was read.");
        }
        Recognition byLines = found;
        // A designer who has said what the layers are is better served by hearing that this gave nothing.
        if (found.floors().isEmpty() && rawImport.choices().roles().isEmpty()) {
            List<PaintedPage> others = pages.stream()
                    .filter(page -> page.showsMoreThanText() && !page.isScan())
                    .limit(Limits.SCANS.most() - traced.size())
                    .toList();
            found = others.isEmpty() ? found : attempt(others::contains);
        }
        Recogniser.listLayers(drawn, byLines, rawImport);
        if (found.floors().isEmpty()) {
            throw new NoRoomsException(
                    rawImport,
                    pages.stream().anyMatch(PaintedPage::showsMoreThanText)
                            ? ": it does not look like a floorplan, or its walls enclose none. Say which layers hold its walls, or check its units"
                            : ": nothing is drawn in it. A picture that it only links to is not read; open that picture itself");
        }
        if (found.floors().stream().anyMatch(floor -> traced.containsKey(floor.page()))) {
            rawImport
                    .report()
                    .guessed(
                            byLines.floors().isEmpty() && pages.stream().noneMatch(PaintedPage::isScan)
                                    ? "Its lines enclose no rooms, so it was read as a picture."
                                    : "It holds a scan, which was read as a picture.");
            TextReader.tellIfNoNames(List.copyOf(traced.values()), rawImport.report());
        }
        return found;
    }

    private Recognition attempt(Predicate<PaintedPage> byPixels) throws FileException {
        List<Drawing> drawings = new ArrayList<>();
        List<Double> printed = new ArrayList<>();
        for (int number = 0; number < pages.size(); number++) {
            PaintedPage page = pages.get(number);
            if (byPixels.test(page)) {
                traced.put(number, trace(number));
            }
            drawings.add(traced.getOrDefault(number, drawn.get(number)));
            printed.add(PrintedScale.unitOf(page, drawings.get(number).texts()));
        }
        return Recogniser.read(drawings, rawImport.choices().unit(), printed, rawImport);
    }

    /** The page's own text is exact, and takes the place of what is read from the pixels there. */
    private Drawing trace(int number) throws FileException {
        PaintedPage page = pages.get(number);
        BufferedImage pixels;
        try {
            pixels = PictureDecoder.page(input.bytes(), number + 1);
        } catch (IOException e) {
            throw new FileException(input.file(), String.valueOf(e.getMessage()), e);
        }
        Drawing picture =
                PictureTracer.trace(pixels, rawImport.work()).scaled(page.box().height() / pixels.getHeight());
        List<Drawing.Text> exact = new ArrayList<>(drawn.get(number).texts());
        if (page.isScan()) {
            exact.addAll(PenLayers.of(page.unseenText(), rawImport.choices()).texts());
        }
        BoxIndex<Drawing.Text> places = new BoxIndex<>(
                exact,
                text -> Box.around(text.at(), text.height() * (1 + text.text().length() / 3.0)));
        return new Drawing(
                picture.strokes(),
                picture.fills(),
                Stream.concat(
                                exact.stream(),
                                picture.texts().stream()
                                        .filter(text -> places.near(Box.around(text.at(), 0))
                                                .isEmpty()))
                        .toList(),
                drawn.get(number).roles(),
                picture.tolerance());
    }
}
