import "../.."
import "../../controls"

Paragraph {
    visible: text !== ""
    color: Theme.muted
    font.pixelSize: Theme.note
}
