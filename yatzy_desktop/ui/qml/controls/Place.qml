import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import ".."

// The frame that makes one place of Games, Statistics and Practice. Its one child fills the body.
FocusScope {
    id: place

    required property Model.Application app
    default property alias body: bodyArea.data
    // The open tab's own controls. Where the row has no room for them, they get a second one.
    property alias tools: toolRow.data
    readonly property int margin: Theme.px(18)
    // The width of the header, and of a sheet of paper in the body.
    readonly property int sheetWidth: Math.min(Theme.sp(1080), width - 2 * margin)

    Accessible.role: Accessible.Pane
    Accessible.name: tabs.choices[tabs.current]?.text ?? ""
    Component.onCompleted: {
        for (const child of bodyArea.children)
            child.anchors.fill = bodyArea;
    }

    GridLayout {
        id: header

        x: (place.width - width) / 2
        y: Theme.gapSmall
        width: place.sheetWidth
        columns: way.implicitWidth + columnSpacing + toolRow.implicitWidth > width ? 1 : 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.gapSmall

        RowLayout {
            id: way
            Layout.fillWidth: false
            spacing: Theme.gapSnug

            Button {
                objectName: "back"
                text: qsTr("Back")
                glyph: "arrow-left"
                iconOnly: true
                onFelt: true
                onClicked: place.app.navigator.back()
            }
            Segments {
                id: tabs
                objectName: "place"
                name: qsTr("Games, statistics and practice")
                onFelt: true
                choices: [
                    {
                        "value": "games",
                        "text": qsTr("Games")
                    },
                    {
                        "value": "statistics",
                        "text": qsTr("Statistics")
                    },
                    {
                        "value": "practice",
                        "text": qsTr("Practice")
                    }
                ]
                value: place.app.navigator.page
                onPicked: page => {
                    if (page === value)
                        return;
                    // The next page has a frame of its own, whose tabs take over the keyboard.
                    const holder = place.parent, byKeys = activeFocus;
                    place.app.navigator.open(page);
                    if (byKeys)
                        ((holder as Loader)?.item as Place)?.focusTabs();
                }
            }
        }
        RowLayout {
            id: toolRow
            Layout.fillWidth: false
            Layout.maximumWidth: header.width
            Layout.alignment: header.columns === 1 ? Qt.AlignLeft : Qt.AlignRight
            spacing: Theme.gapSnug
        }
    }
    FocusScope {
        id: bodyArea
        anchors.fill: parent
        anchors.topMargin: header.y + header.height
        focus: true
    }

    function focusTabs(): void {
        tabs.forceActiveFocus(Qt.TabFocusReason);
    }
}
