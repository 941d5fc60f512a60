using System;
using UnityEngine;
using UnityEngine.Events;
using UnityEngine.EventSystems;
using UnityEngine.UI;

namespace Sandsweep
{
    /// <summary>Plays a sand or water preset in a RawImage. It keeps real time, whatever Time.timeScale is.</summary>
    [RequireComponent(typeof(RawImage))]
    public sealed class SandsweepView : MonoBehaviour, IPointerDownHandler, IInitializePotentialDragHandler, IDragHandler, IPointerUpHandler
    {
        const double LongestFrame = 0.1;

        static PlayerGroup group;

        [Tooltip("An exported preset. It may be changed at any time. One that differs only in its look keeps the dig.")]
        public TextAsset preset;
        [Tooltip("Keeps the input for Player.GetRecording. It is read when the first preset is.")]
        public bool record;

        [Header("Picture")]
        public Quality quality;
        [Range(0.25f, 1)] public float renderScale = 1;
        [Range(0, 0.5f)] public float softEdge;
        [Tooltip("If off, whatever lies behind the image shows where the sand has gone.")]
        public bool showBackdrop;
        public bool showPrizes;
        [Tooltip("Optional. Takes the place of the preset's backdrop.")]
        public Texture backdropTexture;
        [Tooltip("Optional. Each takes the place of the preset's prize with its index. A RenderTexture may be animated.")]
        public Texture[] prizeTextures = new Texture[0];
        [Tooltip("Turn on if those change only their colours. An animated prize then costs far less.")]
        public bool prizesKeepOutline;
        [Tooltip("Optional. The preset's prizes are put in this as images. It should lie just behind the sand and be as large.")]
        public RectTransform prizeLayer;

        [Header("Events")]
        public UnityEvent onGlimpse = new UnityEvent();
        public UnityEvent onRecognised = new UnityEvent();
        public UnityEvent onComplete = new UnityEvent();
        [Tooltip("Why input was dropped or repaired.")]
        public UnityEvent<Notice> onNotice = new UnityEvent<Notice>();

        Player player;
        TextAsset loaded;
        ViewPicture picture;
        PrizeImages prizeImages;

        /// <summary>Null while there is no preset that can be played.</summary>
        public Player Player
        {
            get
            {
                if (!ReferenceEquals(preset, loaded)) Load();
                return player;
            }
        }

        /// <summary>The time to give the player's calls. It stands still while the component is disabled.</summary>
        public double Seconds { get; private set; }

        public void Restart()
        {
            Player?.Restart();
            Seconds = 0;
        }

        public void Skip() => Player?.Skip(Seconds);
        public void SetTool(Tool tool) => Player?.SetTool(Seconds, tool);

        public void OnPointerDown(PointerEventData pointer) => Touch(pointer, Phase.Down);
        public void OnInitializePotentialDrag(PointerEventData pointer) => pointer.useDragThreshold = false;
        public void OnDrag(PointerEventData pointer) => Touch(pointer, Phase.Move);
        public void OnPointerUp(PointerEventData pointer) => Touch(pointer, Phase.Up);

        // Unity calls this for a view that is added in its editor. One in an older scene stays see-through.
        void Reset() => showBackdrop = showPrizes = true;

        void Awake()
        {
            if (!ReferenceEquals(preset, loaded)) Load();
        }

        // A finger that lifts while the view is disabled, or the app is away, may never be heard of again.
        void OnDisable() => player?.CancelTouches(Seconds);

        void OnApplicationPause(bool paused)
        {
            if (paused) player?.CancelTouches(Seconds);
        }

        void OnDestroy() => Close();

        void Update()
        {
            if (Player == null) return;
            Seconds += Math.Min(Time.unscaledDeltaTime, LongestFrame);
            player.Advance(Seconds);
            picture.Update(this);
            // A listener may take the preset away.
            DigEvent happened;
            while (player != null && player.PollEvent(out happened)) EventFor(happened.Kind)?.Invoke();
            Notice notice;
            while (player != null && player.PollNotice(out notice)) onNotice.Invoke(notice);
        }

        // A later library may have kinds that this does not know.
        internal UnityEvent EventFor(EventKind kind) =>
            kind == EventKind.Glimpse ? onGlimpse : kind == EventKind.Recognised ? onRecognised : kind == EventKind.Complete ? onComplete : null;

        // A preset that is refused leaves the last one playing.
        void Load()
        {
            loaded = preset;
            if (preset == null)
            {
                Close();
                return;
            }
            try
            {
                if (player == null) Open();
                else if (!player.Reload(preset.bytes)) Seconds = 0;
            }
            catch (SandsweepException error)
            {
                Debug.LogError(preset.name + ": " + error.Message, this);
                return;
            }
            if (player.Warnings != "") Debug.LogWarning(player.Warnings, this);
            prizeImages?.Dispose();
            prizeImages = prizeLayer == null ? null : new PrizeImages(player, prizeLayer);
        }

        void Open()
        {
            group = group ?? new PlayerGroup();
            player = new Player(preset.bytes, threads: 2, record: record, group: group, drawInSteps: true);
            picture = new ViewPicture(GetComponent<RawImage>());
            Seconds = 0;
        }

        void Close()
        {
            foreach (IDisposable part in new IDisposable[] { prizeImages, picture, player }) part?.Dispose();
            prizeImages = null;
            picture = null;
            player = null;
        }

        void Touch(PointerEventData pointer, Phase phase)
        {
            var frame = (RectTransform)transform;
            Rect box = frame.rect;
            if (Player == null || box.width <= 0 || box.height <= 0) return;
            Vector2 at;
            RectTransformUtility.ScreenPointToLocalPointInRectangle(frame, pointer.position, pointer.pressEventCamera, out at);
            double x = (at.x - box.xMin) / box.width, y = (box.yMax - at.y) / box.height;
            player.AimPoint(box.width / box.height, ref x, ref y);
            player.Touch(Seconds, pointer.pointerId, phase, x, y);
        }
    }
}
