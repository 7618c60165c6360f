pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

Item {
    id: row

    required property int index
    required property string gameId
    required property list<var> seats
    required property string details
    required property list<string> marks
    required property string spoken
    required property int round
    required property int rounds
    required property bool over
    required property bool reviewable
    required property bool deleted
    required property bool inHand
    required property bool inMatch
    required property string match
    required property int matchNumber
    required property string matchTitle
    required property string matchStanding
    // Whether Enter and Delete would act on this row.
    property bool marked

    signal pointedAt
    signal takenUp
    signal takenAway
    signal reviewed
    signal copied
    signal shared(string subject)

    // Tab visits the buttons of the current row only, so that it is a short way out of a long list.
    component RowButton: Button {
        focusPolicy: row.ListView.isCurrentItem || activeFocus ? Qt.TabFocus : Qt.NoFocus
        Accessible.description: row.spoken
    }

    objectName: "gameRow"
    height: heading.room + line.implicitHeight + 2 * Theme.px(11)
    Accessible.role: Accessible.ListItem
    Accessible.name: spoken

    Column {
        id: heading

        readonly property real room: visible ? y + height : 0

        visible: row.matchTitle !== ""
        x: line.x
        y: Theme.gap
        width: line.width - shareMatch.width

        Paragraph {
            width: heading.width
            text: row.matchTitle
            strong: true
            color: Theme.accent
            Accessible.ignored: true
        }
        Paragraph {
            width: heading.width
            text: row.matchStanding
            font.pixelSize: Theme.note
            Accessible.ignored: true
        }
    }
    RowButton {
        id: shareMatch
        objectName: "shareMatch"
        visible: heading.visible && !row.deleted && (row.over || row.matchNumber > 1)
        anchors.right: line.right
        y: heading.y
        text: qsTr("Share the match")
        glyph: "share-2"
        kind: "quiet"
        iconOnly: row.width < Theme.sp(760)
        onClicked: row.shared(`match:${row.match}`)
    }
    Rectangle {
        visible: row.inMatch
        x: Theme.gapSmall
        y: heading.visible ? heading.y : 0
        width: Theme.gapTiny
        height: row.height - y
        color: Theme.accent
    }
    Rectangle {
        anchors.fill: parent
        anchors.leftMargin: Theme.gap
        anchors.rightMargin: Theme.px(14)
        anchors.topMargin: heading.room + Theme.gapHair
        anchors.bottomMargin: Theme.gapHair
        radius: Theme.radius
        color: row.marked ? Theme.tint : hover.hovered ? Theme.hover : "transparent"
        border.width: row.marked ? Theme.hairline : 0
        border.color: Theme.accent

        HoverHandler {
            id: hover
        }
        TapHandler {
            onTapped: row.pointedAt()
            onDoubleTapped: row.takenUp()
        }
    }
    Divider {
        x: line.x
        width: line.width
        visible: row.index > 0 && (!row.inMatch || heading.visible)
    }
    RowLayout {
        id: line
        x: Theme.gapLarge
        width: row.width - 2 * x
        y: heading.room + Theme.px(11)
        spacing: Theme.gapSmall

        RoundRing {
            Layout.rightMargin: Theme.gapMedium
            over: row.over
            round: row.round
            rounds: row.rounds
        }
        ColumnLayout {
            Layout.fillWidth: true
            spacing: Theme.gapHair

            Flow {
                id: names
                Layout.fillWidth: true

                Repeater {
                    model: row.seats

                    Row {
                        id: seat

                        required property string name
                        required property bool computer
                        required property string total
                        required property bool won

                        rightPadding: Theme.px(18)
                        spacing: Theme.px(5)

                        Icon {
                            visible: name !== ""
                            height: player.height
                            name: seat.won ? "crown" : seat.computer ? "bot" : ""
                            size: Theme.body
                            color: seat.won ? Theme.series[0] : Theme.muted
                        }
                        Caption {
                            id: player
                            width: Math.min(implicitWidth, names.width - Theme.sp(80))
                            text: seat.name
                            strong: seat.won || !row.over || row.seats.length === 1
                            fontSizeMode: Text.FixedSize
                            elide: Text.ElideNone
                            wrapMode: Text.Wrap
                            font.pixelSize: Theme.lead
                        }
                        Caption {
                            text: seat.total
                            strong: true
                            color: Theme.accent
                            font.pixelSize: Theme.lead
                        }
                    }
                }
            }
            Flow {
                id: facts
                Layout.fillWidth: true
                spacing: Theme.gapSmall

                Label {
                    width: Math.min(implicitWidth, facts.width)
                    text: row.details
                    color: Theme.muted
                    wrapMode: Text.Wrap
                    font.pixelSize: Theme.small
                    Accessible.ignored: true
                }
                Mark {
                    visible: row.inHand
                    text: qsTr("On the table")
                    lit: true
                }
                Repeater {
                    model: row.marks

                    Mark {
                        required property string modelData

                        text: modelData
                    }
                }
            }
        }
        RowButton {
            objectName: "review"
            visible: row.reviewable && !row.deleted
            text: qsTr("Review")
            glyph: "chart-line"
            kind: "quiet"
            iconOnly: row.width < Theme.sp(760)
            onClicked: row.reviewed()
        }
        RowButton {
            objectName: "shareGame"
            visible: row.over && !row.deleted
            text: qsTr("Share")
            glyph: "share-2"
            kind: "quiet"
            iconOnly: row.width < Theme.sp(960)
            onClicked: row.shared(row.gameId)
        }
        RowButton {
            objectName: "takeUp"
            Layout.minimumWidth: Theme.sp(96)
            text: row.deleted ? qsTr("Bring back") : row.over ? qsTr("Show") : qsTr("Resume")
            glyph: row.deleted ? "undo-2" : ""
            kind: row.over || row.deleted ? "secondary" : "primary"
            onClicked: row.takenUp()
        }
        RowButton {
            objectName: "copy"
            visible: !row.deleted
            text: qsTr("Save a copy…")
            glyph: "save"
            kind: "quiet"
            iconOnly: true
            onClicked: row.copied()
        }
        RowButton {
            objectName: "delete"
            visible: !row.deleted
            text: qsTr("Delete")
            glyph: "trash-2"
            kind: "quiet"
            iconOnly: true
            onClicked: row.takenAway()
        }
    }
}
