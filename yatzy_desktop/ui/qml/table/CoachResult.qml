import QtQuick
import Yatzy as Model
import ".."
import "../controls"

// Where the total stands among a perfect player's games.
Paragraph {
    required property Model.Application app

    objectName: "percentile"
    visible: text !== ""
    text: app.table.coach.percentile.text
    color: Theme.feltMuted
    font.pixelSize: Theme.note
    horizontalAlignment: Text.AlignHCenter
}
