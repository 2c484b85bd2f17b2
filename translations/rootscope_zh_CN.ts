<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Engine</name>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>Analysing %1</source>
        <translation>正在分析 %1</translation>
    </message>
    <message>
        <source>Looking for the figure&apos;s files</source>
        <translation>正在查找该图所用的文件</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>处理中</translation>
    </message>
    <message>
        <source>The features are too large for float32. Choose the precision fp64.</source>
        <translation>特征值超出 float32 的范围。请选择 fp64 精度。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>There are no readable test photos.</source>
        <translation>没有可读取的测试照片。</translation>
    </message>
    <message>
        <source>Fitting %1 classifiers</source>
        <translation>正在拟合 %1 个分类器</translation>
    </message>
    <message>
        <source>The data set has the class “%1”, which the head was not trained on.</source>
        <translation>数据集含有类别“%1”，但分类头未用该类别训练。</translation>
    </message>
    <message>
        <source>The classifier has only %1 classes.</source>
        <translation>分类器只有 %1 个类别。</translation>
    </message>
    <message>
        <source>The feature map&apos;s shape is %1. Either its channels or its locations must number at most 8,192.</source>
        <translation>特征图的形状为 %1。通道数与位置数至少有一个不得超过 8192。</translation>
    </message>
    <message>
        <source>The features hold NaN or infinity.</source>
        <translation>特征中含有 NaN 或无穷大。</translation>
    </message>
    <message>
        <source>Running the network on %1 photos</source>
        <translation>正在对 %1 张照片运行网络</translation>
    </message>
    <message>
        <source>%1 descriptors of %2 values need %3 GB, and half this machine&apos;s memory is %4 GB. Choose a sketch, such as --pooling ts.</source>
        <translation>%1 个各含 %2 个值的描述子需要 %3 GB，而本机内存的一半为 %4 GB。请选择一种草图，例如 --pooling ts。</translation>
    </message>
    <message>
        <source>Fine-tuning, epoch %1 of %2</source>
        <translation>微调中，第 %1 轮，共 %2 轮</translation>
    </message>
    <message>
        <source>The network&apos;s input would be %1 x %2 pixels; the limit is 16 megapixels.</source>
        <translation>网络输入将为 %1 x %2 像素；上限为 1600 万像素。</translation>
    </message>
    <message>
        <source>The photo is resized to %1 x %2 pixels, which is smaller than the crop.</source>
        <translation>照片被缩放为 %1 x %2 像素，小于裁剪区域。</translation>
    </message>
    <message>
        <source>This is not a head made by rootscope train.</source>
        <translation>这不是由 rootscope train 生成的分类头。</translation>
    </message>
    <message>
        <source>This head was saved by a newer Rootscope. Update to open it.</source>
        <translation>此分类头由较新版本的 Rootscope 保存。请更新后再打开。</translation>
    </message>
    <message>
        <source>The file is damaged: %1.</source>
        <translation>文件已损坏：%1。</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>正在加载 %1</translation>
    </message>
    <message>
        <source>The file does not say how its input is scaled, and ViTs differ in that. Give --mean and --std: 0.5 and 0.5, or imagenet for both.</source>
        <translation>文件未说明输入如何缩放，而各种 ViT 在这一点上并不相同。请给出 --mean 和 --std：0.5 和 0.5，或两者均为 imagenet。</translation>
    </message>
    <message>
        <source>This head belongs to the model %1. The weights of %2 are not the ones that it was trained on.</source>
        <translation>此分类头属于模型 %1。%2 的权重不是训练它时所用的权重。</translation>
    </message>
    <message>
        <source>The head takes features of %1 channels, but these have %2.</source>
        <translation>分类头需要 %1 个通道的特征，而这些特征有 %2 个通道。</translation>
    </message>
    <message>
        <source>Timing %1</source>
        <translation>正在为 %1 计时</translation>
    </message>
    <message>
        <source>Drawing sketches (%1)</source>
        <translation>正在抽取草图（%1）</translation>
    </message>
    <message>
        <source>Training needs readable photos of at least two classes.</source>
        <translation>训练至少需要两个类别的可读照片。</translation>
    </message>
    <message>
        <source>There is no device %1: the last is cuda:%2.</source>
        <translation>没有设备 %1：最后一个是 cuda:%2。</translation>
    </message>
    <message>
        <source>The file lists %1 names, but the classifier has %2 classes.</source>
        <translation>文件列出了 %1 个名称，但分类器有 %2 个类别。</translation>
    </message>
    <message>
        <source>Line %1 is not a number followed by a value.</source>
        <translation>第 %1 行不是“编号加取值”的形式。</translation>
    </message>
    <message>
        <source>There is no line for %1.</source>
        <translation>没有对应 %1 的行。</translation>
    </message>
    <message>
        <source>The file is missing, or has no readable “%1”.</source>
        <translation>文件缺失，或没有可读取的“%1”。</translation>
    </message>
    <message>
        <source>It is not clear which column holds the labels. Head it “label”.</source>
        <translation>无法确定哪一列是标签。请将其列名设为“label”。</translation>
    </message>
    <message>
        <source>The row “%1” needs a path, a label and, if there is a split column, train, val or test.</source>
        <translation>行“%1”需要路径和标签；若有划分列，还需要 train、val 或 test。</translation>
    </message>
    <message>
        <source>No labelled photos were found. Give a folder with a folder for each class, or a CSV file of paths and labels.</source>
        <translation>未找到带标签的照片。请提供每个类别一个子文件夹的文件夹，或含路径和标签的 CSV 文件。</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>这不是普通文件。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>无法写入文件：%1。</translation>
    </message>
    <message>
        <source>The folder cannot be made: %1.</source>
        <translation>无法创建文件夹：%1。</translation>
    </message>
    <message>
        <source>The folder cannot be read: %1.</source>
        <translation>无法读取文件夹：%1。</translation>
    </message>
    <message>
        <source>There is no such file, and the hub has no public model of this name (HTTP %1). For a private or gated model, set HF_TOKEN.</source>
        <translation>文件不存在，模型库中也没有此名称的公开模型（HTTP %1）。私有或受限模型请设置 HF_TOKEN。</translation>
    </message>
    <message>
        <source>The model hub cannot be reached (%1). To use a local file instead, choose File &gt; Open, or pass --model FILE.</source>
        <translation>无法连接模型库（%1）。若要使用本地文件，请选择“文件 &gt; 打开”，或传入 --model FILE。</translation>
    </message>
    <message>
        <source>The download cannot be written to %1: %2.</source>
        <translation>无法将下载内容写入 %1：%2。</translation>
    </message>
    <message>
        <source>Downloading %1 (%2 MB)</source>
        <translation>正在下载 %1（%2 MB）</translation>
    </message>
    <message>
        <source>The download of %1 does not match its checksum, and was thrown away. Try again.</source>
        <translation>下载的 %1 与校验和不符，已被丢弃。请重试。</translation>
    </message>
    <message>
        <source>The weights, or some shards of them, are not there.</source>
        <translation>权重或其部分分片缺失。</translation>
    </message>
    <message>
        <source>There is no such file, and the hub has no weights under this name.</source>
        <translation>文件不存在，模型库中也没有此名称的权重。</translation>
    </message>
    <message>
        <source>The .npy header has no readable “%1”.</source>
        <translation>.npy 文件头中没有可读取的“%1”。</translation>
    </message>
    <message>
        <source>The array&apos;s shape is (%1); the limit is 536 million values.</source>
        <translation>数组的形状为 (%1)；上限为 5.36 亿个值。</translation>
    </message>
    <message>
        <source>The file is truncated.</source>
        <translation>文件不完整。</translation>
    </message>
    <message>
        <source>This is not a .npy file.</source>
        <translation>这不是 .npy 文件。</translation>
    </message>
    <message>
        <source>The array&apos;s type is %1. Save it as float16, float32 or float64.</source>
        <translation>数组的类型为 %1。请另存为 float16、float32 或 float64。</translation>
    </message>
    <message>
        <source>The photo has %1 x %2 pixels; the limit is 250 megapixels.</source>
        <translation>照片为 %1 x %2 像素；上限为 2.5 亿像素。</translation>
    </message>
    <message>
        <source>This is not a photo in a format that Rootscope reads.</source>
        <translation>这不是 Rootscope 能读取的照片格式。</translation>
    </message>
    <message>
        <source>The %1 data is truncated, damaged, or in a rare coding such as 12-bit JPEG.</source>
        <translation>%1 数据不完整、已损坏，或采用了少见的编码（如 12 位 JPEG）。</translation>
    </message>
    <message>
        <source>The file is damaged: the size of %1 does not fit its shape.</source>
        <translation>文件已损坏：%1 的大小与其形状不符。</translation>
    </message>
    <message>
        <source>This is not a model in a format that Rootscope reads.</source>
        <translation>这不是 Rootscope 能读取的模型格式。</translation>
    </message>
    <message>
        <source>The file is damaged: its header claims %1 bytes.</source>
        <translation>文件已损坏：文件头声称有 %1 字节。</translation>
    </message>
    <message>
        <source>The text is not in UTF-8. Save it as UTF-8.</source>
        <translation>文本不是 UTF-8 编码。请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>A quotation mark is opened in row %1 and never closed.</source>
        <translation>第 %1 行的引号没有闭合。</translation>
    </message>
    <message>
        <source>The zip archive is truncated or damaged, or is not one of PyTorch&apos;s.</source>
        <translation>zip 归档不完整、已损坏，或不是 PyTorch 的归档。</translation>
    </message>
    <message>
        <source>The checkpoint was compressed after it was saved. Open it in PyTorch, and save it again.</source>
        <translation>检查点在保存后被压缩过。请在 PyTorch 中打开并重新保存。</translation>
    </message>
    <message>
        <source>Iterating in %1</source>
        <translation>正在以 %1 迭代</translation>
    </message>
    <message>
        <source>The model has no layer %1. Its layers are %2.</source>
        <translation>模型没有层 %1。它的层有：%2。</translation>
    </message>
    <message>
        <source>The model gives NaN or infinity, first at %1.</source>
        <translation>模型输出 NaN 或无穷大，最早出现在 %1。</translation>
    </message>
    <message>
        <source>The TorchScript model failed: %1</source>
        <translation>TorchScript 模型运行失败：%1</translation>
    </message>
    <message>
        <source>The file does not say whether its last stage has stride 1, as mpncovresnet&apos;s has. Give --stride 16 if so, or else --stride 32.</source>
        <translation>文件未说明最后一个阶段的步长是否像 mpncovresnet 那样为 1。若是，请给出 --stride 16，否则给出 --stride 32。</translation>
    </message>
    <message>
        <source>The classifier takes %1 values, which suggests a sketch, but the file does not say how it was drawn. Give --origin fast-mpn-cov or --origin hawkeye.</source>
        <translation>分类器接收 %1 个值，像是草图，但文件未说明其抽取方式。请给出 --origin fast-mpn-cov 或 --origin hawkeye。</translation>
    </message>
    <message>
        <source>The model&apos;s tensor %1 has an unexpected shape, %2.</source>
        <translation>模型张量 %1 的形状异常：%2。</translation>
    </message>
    <message>
        <source>The file does not say how many attention heads the model has. Give their number with --heads.</source>
        <translation>文件未说明模型有多少个注意力头。请用 --heads 给出。</translation>
    </message>
    <message>
        <source>The model lacks the tensor %1.</source>
        <translation>模型缺少张量 %1。</translation>
    </message>
    <message>
        <source>Pseudo root</source>
        <translation>伪平方根</translation>
    </message>
    <message>
        <source>Fast root</source>
        <translation>快速平方根</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>紧凑</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>There is no method named %1.</source>
        <translation>没有名为 %1 的方法。</translation>
    </message>
    <message>
        <source>This method normalises the pooled matrix, so there are no locations to take the mean of.</source>
        <translation>此方法归一化的是池化后的矩阵，因此没有可供求平均的位置。</translation>
    </message>
    <message>
        <source>The gradient is no longer finite. Try a lower learning rate.</source>
        <translation>梯度不再是有限值。请尝试更低的学习率。</translation>
    </message>
    <message>
        <source>Fitting the classifier</source>
        <translation>正在拟合分类器</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory is full, so the work has moved to the CPU.</source>
        <translation>GPU 显存已满，计算已转到 CPU。</translation>
    </message>
    <message>
        <source>The file changed while it was being read. Try again.</source>
        <translation>文件在读取过程中发生了变化。请重试。</translation>
    </message>
    <message>
        <source>This needs about %1 MB of memory, and only %2 MB may be used.</source>
        <translation>这需要约 %1 MB 内存，但只能使用 %2 MB。</translation>
    </message>
    <message>
        <source>The file has %1 MB; the limit for its kind is %2 MB.</source>
        <translation>该文件有 %1 MB；此类文件的上限为 %2 MB。</translation>
    </message>
    <message>
        <source>The largest feature is %1, which is outside the range of float32. Scale the features.</source>
        <translation>最大的特征数值为 %1，超出 float32 的范围。请缩放特征。</translation>
    </message>
    <message>
        <source>The file is damaged: it lacks “%1”.</source>
        <translation>文件已损坏：缺少“%1”。</translation>
    </message>
    <message>
        <source>This head is of version 1, and knows its training photos only by name and size. One that was renamed or edited may be scored, and a new one that matches is left out. Train it again to be sure.</source>
        <translation>此分类头为第 1 版，只按文件名和大小识别训练照片。改名或编辑过的照片可能被计分，名称和大小相同的新照片会被排除。请重新训练以确保无误。</translation>
    </message>
    <message>
        <source>It is one of the training photos.</source>
        <translation>它是训练照片之一。</translation>
    </message>
    <message>
        <source>All %1 photos to be scored are training photos, so none is left. Give other photos.</source>
        <translation>待评估的 %1 张照片全是训练照片，没有可用的照片。请提供其他照片。</translation>
    </message>
    <message>
        <source>Every photo to be scored is in two classes at once, so none is left.</source>
        <translation>待评估的每张照片都同时属于两个类别，没有可用的照片。</translation>
    </message>
    <message>
        <source>Reading %1 photos</source>
        <translation>正在读取 %1 张照片</translation>
    </message>
    <message>
        <source>The same photo is in another class, as %1.</source>
        <translation>同一张照片还出现在另一类别中：%1。</translation>
    </message>
    <message>
        <source>It is the same photo as %1.</source>
        <translation>它与 %1 是同一张照片。</translation>
    </message>
    <message>
        <source>It is in no class&apos;s folder.</source>
        <translation>它不在任何类别的文件夹中。</translation>
    </message>
    <message>
        <source>The folder %1 holds no photos.</source>
        <translation>文件夹 %1 中没有照片。</translation>
    </message>
    <message>
        <source>The folders are named as a split, but have no folders of classes in them. Sort the photos into such folders, or give a CSV file of paths and labels.</source>
        <translation>这些文件夹按数据划分命名，但其中没有类别文件夹。请把照片放入类别文件夹，或提供包含路径和标签的 CSV 文件。</translation>
    </message>
    <message>
        <source>The 20-pixel copyright banner is cut from the bottom of each photo.</source>
        <translation>已裁去每张照片底部 20 像素的版权横幅。</translation>
    </message>
    <message>
        <source>cars_annos.mat labels the photos of a folder car_ims, which is not there. For cars_train and cars_test, which are numbered otherwise, add cars_train_annos.mat and cars_test_annos_withlabels.mat.</source>
        <translation>cars_annos.mat 标注的是 car_ims 文件夹中的照片，但该文件夹不存在。cars_train 和 cars_test 的编号不同，请添加 cars_train_annos.mat 和 cars_test_annos_withlabels.mat。</translation>
    </message>
    <message>
        <source>Without cars_test_annos_withlabels.mat the test photos have no labels, so only cars_train is used, and scores are not those of the official split.</source>
        <translation>缺少 cars_test_annos_withlabels.mat 时测试照片没有标签，因此只使用 cars_train，得分并非官方划分下的得分。</translation>
    </message>
    <message>
        <source>Photos are in column %1, labels in %2, and the split in %3.</source>
        <translation>照片在 %1 列，标签在 %2 列，划分在 %3 列。</translation>
    </message>
    <message>
        <source>Photos are in column %1, and labels in %2.</source>
        <translation>照片在 %1 列，标签在 %2 列。</translation>
    </message>
    <message>
        <source>“%1” is taken for the class “%2”.</source>
        <translation>“%1”被视为类别“%2”。</translation>
    </message>
    <message>
        <source>For training: %1. For testing: %2.</source>
        <translation>用于训练：%1。用于测试：%2。</translation>
    </message>
    <message>
        <source>ROOTSCOPE_CACHE_GB is “%1”, which is not a number of gigabytes, such as 50.</source>
        <translation>ROOTSCOPE_CACHE_GB 为“%1”，不是以 GB 计的数字（例如 50）。</translation>
    </message>
    <message>
        <source>The name is not in UTF-8. Rename the file or its folder.</source>
        <translation>名称不是 UTF-8 编码。请重命名该文件或其文件夹。</translation>
    </message>
    <message>
        <source>The file has %1 pages or frames, of which only the first is used.</source>
        <translation>文件有 %1 页或帧，只使用第一页。</translation>
    </message>
    <message>
        <source>Pixel values in the range %1 are scaled to full brightness.</source>
        <translation>范围 %1 内的像素值已缩放到完整亮度范围。</translation>
    </message>
    <message>
        <source>The %1 data is truncated, damaged or in a rare coding: %2.</source>
        <translation>%1 数据被截断、已损坏或采用了罕见的编码：%2。</translation>
    </message>
    <message>
        <source>This photo is in HDR (PQ or HLG), whose look depends on the screen. Export it as SDR.</source>
        <translation>这张照片是 HDR（PQ 或 HLG），其显示效果取决于屏幕。请导出为 SDR。</translation>
    </message>
    <message>
        <source>Further channels are not used: %1.</source>
        <translation>未使用的其他通道数：%1。</translation>
    </message>
    <message>
        <source>This is a camera&apos;s raw file, or holds only a preview. Export it as TIFF or JPEG.</source>
        <translation>这是相机的 RAW 文件，或只含预览图。请导出为 TIFF 或 JPEG。</translation>
    </message>
    <message>
        <source>This is a workbook or an archive, not text. Save a workbook as “CSV UTF-8”, and unpack an archive.</source>
        <translation>这是工作簿或压缩包，不是文本。请将工作簿另存为“CSV UTF-8”，或将压缩包解压。</translation>
    </message>
    <message>
        <source>This TIFF has samples of %1 bits, which Rootscope does not read.</source>
        <translation>此 TIFF 的采样为 %1 位，Rootscope 无法读取。</translation>
    </message>
    <message>
        <source>This TIFF holds complex numbers. Save their magnitude instead.</source>
        <translation>此 TIFF 含有复数。请改为保存其模。</translation>
    </message>
    <message>
        <source>This is a TorchScript program, which can do whatever you can. To run it, give its path as the model: %1</source>
        <translation>这是一个 TorchScript 程序，它能做您能做的任何事。若要运行，请将其路径指定为模型：%1</translation>
    </message>
    <message>
        <source>The GPU cannot be used, as a CUDA library does not load (%1). Fetch them with rootscope-fetch-cuda, or in a clone with ./run.</source>
        <translation>无法使用 GPU：某个 CUDA 库无法加载（%1）。请用 rootscope-fetch-cuda 获取，或在克隆的仓库中运行 ./run。</translation>
    </message>
    <message>
        <source>The GPU cannot be used, as this run began on the CPU. Start Rootscope again.</source>
        <translation>无法使用 GPU：本次运行是在 CPU 上开始的。请重新启动 Rootscope。</translation>
    </message>
    <message>
        <source>CUDA is not available, as there is no NVIDIA driver. Choose the device auto or cpu.</source>
        <translation>CUDA 不可用：没有 NVIDIA 驱动程序。请选择设备 auto 或 cpu。</translation>
    </message>
    <message>
        <source>The GPU cannot be used, as its driver does not start (%1). If it was just updated, restart the machine; otherwise see what nvidia-smi says.</source>
        <translation>无法使用 GPU：其驱动程序无法启动（%1）。如果刚更新过驱动程序，请重启计算机；否则请查看 nvidia-smi 的输出。</translation>
    </message>
    <message>
        <source>CUDA is not available, as the driver shows no card. See CUDA_VISIBLE_DEVICES, or choose the device auto or cpu.</source>
        <translation>CUDA 不可用：驱动程序未显示任何显卡。请检查 CUDA_VISIBLE_DEVICES，或选择设备 auto 或 cpu。</translation>
    </message>
    <message>
        <source>The GPU cannot be used, as the %1 has compute capability %2, and CUDA 13 needs 7.5 (GTX 16, RTX 20, T4) or later.</source>
        <translation>无法使用 GPU：%1 的计算能力为 %2，而 CUDA 13 需要 7.5（GTX 16、RTX 20、T4）或更高。</translation>
    </message>
    <message>
        <source>The GPU cannot be used, as its driver supports CUDA %1, not 13. Install NVIDIA&apos;s driver 580 or later.</source>
        <translation>无法使用 GPU：其驱动程序支持 CUDA %1，而非 13。请安装 NVIDIA 580 或更高版本的驱动程序。</translation>
    </message>
    <message>
        <source>The GPU cannot be used, as it failed its check against the CPU (%1). Update its driver, and check it again with rootscope doctor.</source>
        <translation>无法使用 GPU：它未通过与 CPU 的对照检查（%1）。请更新驱动程序，然后用 rootscope doctor 重新检查。</translation>
    </message>
    <message>
        <source>The GPU cannot be used, as its memory is full. nvidia-smi shows what is using it.</source>
        <translation>无法使用 GPU：显存已满。可用 nvidia-smi 查看占用情况。</translation>
    </message>
    <message>
        <source>Starting the GPU</source>
        <translation>正在启动 GPU</translation>
    </message>
    <message>
        <source>The GPU failed (%1), so the work has moved to the CPU.</source>
        <translation>GPU 出错（%1），因此已改用 CPU。</translation>
    </message>
    <message>
        <source>The precision tf32 exists only on a GPU of compute capability 8.0 or later.</source>
        <translation>tf32 精度仅适用于计算能力 8.0 或更高的 GPU。</translation>
    </message>
    <message>
        <source>Drawing the frames</source>
        <translation>正在绘制各帧</translation>
    </message>
    <message>
        <source>An ONNX model runs in the precision that it was exported in. Choose fp32.</source>
        <translation>ONNX 模型只能以导出时的精度运行。请选择 fp32。</translation>
    </message>
    <message>
        <source>No output is a feature map, so the last one within the graph is used.</source>
        <translation>没有输出是特征图，因此使用计算图内部的最后一个特征图。</translation>
    </message>
    <message>
        <source>The input&apos;s mean and deviation are taken to be ImageNet&apos;s. --mean and --std say otherwise.</source>
        <translation>假定输入的均值和标准差与 ImageNet 相同。可用 --mean 和 --std 更改。</translation>
    </message>
    <message>
        <source>Tensors of the file that are not used: %1, such as %2.</source>
        <translation>文件中未使用的张量：%1 个，例如 %2。</translation>
    </message>
    <message>
        <source>The model&apos;s scores lie between 0 and 1, and are taken as probabilities.</source>
        <translation>模型的分数介于 0 和 1 之间，按概率处理。</translation>
    </message>
    <message>
        <source>The model&apos;s scores are taken to be logits.</source>
        <translation>模型的分数按 logit 处理。</translation>
    </message>
    <message>
        <source>The classifier was trained at the size %1. At this one its probabilities are less reliable, and often lower.</source>
        <translation>分类器是在尺寸 %1 下训练的。在当前尺寸下，其概率不太可靠，且往往偏低。</translation>
    </message>
    <message>
        <source>The model is a regression, so no classes are shown.</source>
        <translation>该模型是回归模型，因此不显示类别。</translation>
    </message>
    <message>
        <source>The model&apos;s vector of %1 values may be an embedding, so no classes are shown. If it holds classes, name them with --classes.</source>
        <translation>模型输出的 %1 维向量可能是嵌入，因此不显示类别。若它表示类别，请用 --classes 给出名称。</translation>
    </message>
    <message>
        <source>The 1,000 classes are taken to be ImageNet&apos;s. --classes says otherwise.</source>
        <translation>假定这 1000 个类别是 ImageNet 的类别。可用 --classes 更改。</translation>
    </message>
    <message>
        <source>The classes are taken to exclude each other, as under a softmax.</source>
        <translation>假定各类别互斥，如同 softmax。</translation>
    </message>
    <message>
        <source>The single score is taken to be the logit of a sigmoid.</source>
        <translation>唯一的分数按 sigmoid 的 logit 处理。</translation>
    </message>
    <message>
        <source>This head was trained on feature files, so it takes no photos.</source>
        <translation>此分类头是在特征文件上训练的，不接受照片。</translation>
    </message>
    <message>
        <source>The file holds no array of floating-point numbers.</source>
        <translation>文件中没有浮点数数组。</translation>
    </message>
    <message>
        <source>The file has no array %1. Its arrays are %2.</source>
        <translation>文件中没有数组 %1。它的数组有 %2。</translation>
    </message>
    <message>
        <source>Of the file&apos;s %1 arrays, %2 is used. --layer picks another.</source>
        <translation>文件的 %1 个数组中，使用的是 %2。可用 --layer 另选。</translation>
    </message>
    <message>
        <source>The array is a batch of %1, so --item must be less than that.</source>
        <translation>该数组是大小为 %1 的批次，--item 必须小于此数。</translation>
    </message>
    <message>
        <source>Of the batch of %1, the first is used. --item picks another.</source>
        <translation>批次的 %1 项中使用第一项。可用 --item 另选。</translation>
    </message>
    <message>
        <source>This head was trained on photos, so it is scored on photos only.</source>
        <translation>此分类头是在照片上训练的，只能在照片上评估。</translation>
    </message>
    <message>
        <source>Feature files have no mirror images. Leave out --flip.</source>
        <translation>特征文件没有镜像。请去掉 --flip。</translation>
    </message>
    <message>
        <source>These features have %1 channels, but the others have %2.</source>
        <translation>这些特征有 %1 个通道，而其他特征有 %2 个。</translation>
    </message>
    <message>
        <source>Reading %1 feature files</source>
        <translation>正在读取 %1 个特征文件</translation>
    </message>
    <message>
        <source>Feature files have no network to fine-tune.</source>
        <translation>特征文件没有可微调的网络。</translation>
    </message>
    <message>
        <source>A TorchScript or ONNX model cannot be fine-tuned. Save it with torch.export.</source>
        <translation>TorchScript 或 ONNX 模型无法微调。请用 torch.export 保存。</translation>
    </message>
    <message>
        <source>The photos are used, and not the %1 feature files among them. To use those, list them in a CSV file.</source>
        <translation>使用的是照片，而非其中的 %1 个特征文件。若要使用后者，请在 CSV 文件中列出。</translation>
    </message>
    <message>
        <source>The data set lists both photos and feature files. Give one kind alone.</source>
        <translation>数据集同时列出了照片和特征文件。请只提供一种。</translation>
    </message>
    <message>
        <source>The samples are feature files, so no network is run.</source>
        <translation>样本是特征文件，因此不运行网络。</translation>
    </message>
    <message>
        <source>This archive was saved by PyTorch %1, in a format that Rootscope does not read. Export the model with PyTorch 2.9 or later.</source>
        <translation>此存档由 PyTorch %1 保存，Rootscope 无法读取其格式。请用 PyTorch 2.9 或更高版本导出模型。</translation>
    </message>
    <message>
        <source>%1 is no plain tensor, as in a quantised model. Export the model in floating point.</source>
        <translation>%1 不是普通张量（量化模型即如此）。请以浮点格式导出模型。</translation>
    </message>
    <message>
        <source>This archive holds compiled code or several programs. Save one program with torch.export.save.</source>
        <translation>此存档含有编译后的代码或多个程序。请用 torch.export.save 保存单个程序。</translation>
    </message>
    <message>
        <source>The model must take one batch of images, (N, 3, H, W) in floating point, but takes %1.</source>
        <translation>模型必须接受一批浮点图像 (N, 3, H, W)，但它接受的是 %1。</translation>
    </message>
    <message>
        <source>The program has an argument of the kind %1, which Rootscope does not run.</source>
        <translation>程序含有 %1 类型的参数，Rootscope 不支持。</translation>
    </message>
    <message>
        <source>The program calls %1, which is not among the tensor operators that Rootscope runs.</source>
        <translation>程序调用了 %1，它不在 Rootscope 运行的张量算子之列。</translation>
    </message>
    <message>
        <source>The zip archive is truncated or damaged.</source>
        <translation>zip 存档不完整或已损坏。</translation>
    </message>
    <message>
        <source>Waiting %1 s, as the model hub asks</source>
        <translation>应模型中心要求，等待 %1 秒</translation>
    </message>
    <message>
        <source>There is no such file. For one of timm&apos;s models, add the tag of its weights, as in resnet50.a1_in1k.</source>
        <translation>没有这个文件。若是 timm 的模型，请加上权重标签，例如 resnet50.a1_in1k。</translation>
    </message>
    <message>
        <source>The file is truncated, or is no ONNX model.</source>
        <translation>文件不完整，或不是 ONNX 模型。</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot run this model: %1</source>
        <translation>ONNX Runtime 无法运行此模型：%1</translation>
    </message>
    <message>
        <source>The model must take one batch of images in float32, but takes %1.</source>
        <translation>模型必须接受一批 float32 图像，但它接受的是 %1。</translation>
    </message>
    <message>
        <source>The model was exported for the size %1 alone. Use that, or export it with dynamic shapes.</source>
        <translation>模型仅为尺寸 %1 导出。请使用该尺寸，或以动态形状导出。</translation>
    </message>
    <message>
        <source>There are no features to fit a schedule to.</source>
        <translation>没有可用于拟合系数序列的特征。</translation>
    </message>
    <message>
        <source>The file holds no network under %1. Its tensors have names such as %2.</source>
        <translation>文件在 %1 之下没有网络。其张量的名称例如 %2。</translation>
    </message>
    <message>
        <source>The architecture is not ResNet, VGG, ConvNeXt, ViT, DINO, CLIP, SigLIP or Swin. The file holds %1 tensors, such as %2. Save the model with torch.export.</source>
        <translation>该架构不是 ResNet、VGG、ConvNeXt、ViT、DINO、CLIP、SigLIP 或 Swin。文件含有 %1 个张量，例如 %2。请用 torch.export 保存模型。</translation>
    </message>
    <message>
        <source>The file holds a LoRA adapter that is not merged into the weights. Call merge_and_unload() on the model, and save it again.</source>
        <translation>文件含有未合并到权重中的 LoRA 适配器。请对模型调用 merge_and_unload() 后重新保存。</translation>
    </message>
    <message>
        <source>Of the file&apos;s networks, “%1” is used and not “%2”. --network picks another.</source>
        <translation>文件的各网络中，使用的是“%1”而非“%2”。可用 --network 另选。</translation>
    </message>
    <message>
        <source>The checkpoint is from self-supervised training, so %1 is taken to be a projection, and no classes are shown. --classifier says otherwise.</source>
        <translation>该检查点来自自监督训练，因此 %1 被视为投影，不显示类别。可用 --classifier 更改。</translation>
    </message>
    <message>
        <source>No classes are shown, as the file does not say how its linear layers (%1) are applied. Name the classifier with --classifier, or save the model with torch.export.</source>
        <translation>文件未说明其线性层（%1）如何使用，因此不显示类别。请用 --classifier 指定分类器，或用 torch.export 保存模型。</translation>
    </message>
    <message>
        <source>%1 is taken to be CLIP&apos;s projection, so no classes are shown. --classifier says otherwise.</source>
        <translation>%1 被视为 CLIP 的投影，因此不显示类别。可用 --classifier 更改。</translation>
    </message>
    <message>
        <source>No classes are shown, as %1 follows a pooling that Rootscope does not have. Save the model with torch.export.</source>
        <translation>%1 之前的池化是 Rootscope 所没有的，因此不显示类别。请用 torch.export 保存模型。</translation>
    </message>
    <message>
        <source>The classifier is taken to be %1 and then %2, with nothing between them.</source>
        <translation>假定分类器依次为 %1 和 %2，其间没有其他运算。</translation>
    </message>
    <message>
        <source>The classifier is taken to be %1, on the pooled features. --classifier says otherwise.</source>
        <translation>假定分类器是作用于池化特征的 %1。可用 --classifier 更改。</translation>
    </message>
    <message>
        <source>The file has no linear layer %1 that takes the %2 pooled features.</source>
        <translation>文件中没有接受 %2 维池化特征的线性层 %1。</translation>
    </message>
    <message>
        <source>The layers of %1 are taken to have a ReLU between them.</source>
        <translation>假定 %1 的各层之间有 ReLU。</translation>
    </message>
    <message>
        <source>The norm %1 is taken to come before the classifier.</source>
        <translation>假定归一化层 %1 位于分类器之前。</translation>
    </message>
    <message>
        <source>The norms&apos; epsilon is taken to be 1e-5, as in timm&apos;s ConvNeXt-XXL.</source>
        <translation>假定归一化层的 epsilon 为 1e-5，与 timm 的 ConvNeXt-XXL 相同。</translation>
    </message>
    <message>
        <source>This variant of the architecture is not supported (%1). Save it with torch.export.</source>
        <translation>不支持该架构的这一变体（%1）。请用 torch.export 保存。</translation>
    </message>
    <message>
        <source>This is a variant that Rootscope cannot run: it has no use for %1. Save it with torch.export.</source>
        <translation>这是 Rootscope 无法运行的变体：%1 没有用处。请用 torch.export 保存。</translation>
    </message>
    <message>
        <source>The first convolution is small, as in ResNets for CIFAR. Give --geometry cifar if it has stride 1 and no pooling after it, or else --geometry standard.</source>
        <translation>第一个卷积核很小，如同用于 CIFAR 的 ResNet。若其步幅为 1 且其后没有池化，请给出 --geometry cifar，否则给出 --geometry standard。</translation>
    </message>
    <message>
        <source>The last two stages are taken to be dilated, as in torchvision&apos;s models for segmentation. --geometry says otherwise.</source>
        <translation>假定最后两个阶段使用空洞卷积，如同 torchvision 的分割模型。可用 --geometry 更改。</translation>
    </message>
    <message>
        <source>This is a model for segmentation, whose last stages may be dilated. Give --geometry dilated-8, dilated-16 or standard.</source>
        <translation>这是分割模型，其最后几个阶段可能使用空洞卷积。请给出 --geometry dilated-8、dilated-16 或 standard。</translation>
    </message>
    <message>
        <source>This is a detector, whose ResNet may stride as in Caffe. Give --geometry caffe or standard.</source>
        <translation>这是检测器，其 ResNet 的步幅可能与 Caffe 相同。请给出 --geometry caffe 或 standard。</translation>
    </message>
    <message>
        <source>The strides are taken to be those of torchvision&apos;s ResNet. --geometry and --stride say otherwise.</source>
        <translation>假定步幅与 torchvision 的 ResNet 相同。可用 --geometry 和 --stride 更改。</translation>
    </message>
    <message>
        <source>From its %1 classes, the model&apos;s own framing is taken to be fast-MPN-COV&apos;s for %2.</source>
        <translation>根据其 %1 个类别，假定模型的取景方式是 fast-MPN-COV 用于 %2 的方式。</translation>
    </message>
    <message>
        <source>The model&apos;s own square root is taken to make 5 updates, as published. --updates says otherwise.</source>
        <translation>假定模型自带的平方根按论文做 5 次更新。可用 --updates 更改。</translation>
    </message>
    <message>
        <source>By its tensors&apos; names, the model is taken to pool as the code of %1 does. --origin says otherwise.</source>
        <translation>根据张量名称，假定模型的池化方式与 %1 的代码相同。可用 --origin 更改。</translation>
    </message>
    <message>
        <source>The model is taken to have %1 attention heads, as published ones like it do. --heads says otherwise.</source>
        <translation>假定模型有 %1 个注意力头，与已发布的同类模型相同。可用 --heads 更改。</translation>
    </message>
    <message>
        <source>The activation is taken to be %1. Models of this kind differ in that, and a folder with the configuration would tell.</source>
        <translation>假定激活函数为 %1。此类模型在这一点上各不相同，带有配置文件的文件夹可以说明。</translation>
    </message>
    <message>
        <source>Positions are resized as timm does it. For a checkpoint of DINO&apos;s own code, give --origin dino.</source>
        <translation>位置编码按 timm 的方式缩放。若检查点来自 DINO 自己的代码，请给出 --origin dino。</translation>
    </message>
    <message>
        <source>The model gives no feature map. Save it with torch.export instead, which makes a layer of every module.</source>
        <translation>模型不输出特征图。请改用 torch.export 保存，这样每个模块都是一层。</translation>
    </message>
    <message>
        <source>The model gives %1 vectors and does not say which holds its classes, so none are shown.</source>
        <translation>模型输出 %1 个向量，却未说明哪个是类别，因此不显示类别。</translation>
    </message>
    <message>
        <source>An exported model cannot be run in tf32. Choose fp32, bf16 or fp16.</source>
        <translation>导出的模型无法以 tf32 运行。请选择 fp32、bf16 或 fp16。</translation>
    </message>
    <message>
        <source>The input is too small for this Swin: a stage of %1 x %2 cells does not fill its window of %3. Choose a larger size.</source>
        <translation>输入对此 Swin 太小：某阶段的 %1 x %2 个单元填不满大小为 %3 的窗口。请选择更大的尺寸。</translation>
    </message>
    <message>
        <source>The program has tensors of a type that Rootscope does not run, such as float8.</source>
        <translation>程序含有 Rootscope 不支持的张量类型，例如 float8。</translation>
    </message>
    <message>
        <source>The program passes %1 to %2, which Rootscope&apos;s LibTorch does not take.</source>
        <translation>程序把 %1 传给 %2，而 Rootscope 的 LibTorch 不接受它。</translation>
    </message>
    <message>
        <source>The model was exported for sizes where %1, such as %2.</source>
        <translation>模型是为满足 %1 的尺寸导出的，例如 %2。</translation>
    </message>
    <message>
        <source>At this size, the layer&apos;s %1 tokens form no grid like that of the example that the model was exported with.</source>
        <translation>在此尺寸下，该层的 %1 个 token 无法构成与导出时的示例相似的网格。</translation>
    </message>
    <message>
        <source>The model has no layer %1. The command layers lists them all; a module that changes nothing, such as Identity, is not among them.</source>
        <translation>模型没有层 %1。layers 命令会列出所有层；Identity 等不做任何改变的模块不在其中。</translation>
    </message>
    <message>
        <source>What %1 gives, of shape %2, is no feature map that lies over the photo: it may hold windows, attention weights or a vector. If it is one, give --layout.</source>
        <translation>%1 的输出形状为 %2，不是能叠加在照片上的特征图：它可能是窗口、注意力权重或向量。若确是特征图，请给出 --layout。</translation>
    </message>
    <message>
        <source>The program shows how %1 is laid out. Leave out --layout and --grid.</source>
        <translation>程序已表明 %1 的布局。请去掉 --layout 和 --grid。</translation>
    </message>
    <message>
        <source>No module of this program gives a feature map that lies over the photo. If its output is one, give --layout.</source>
        <translation>此程序没有模块输出能叠加在照片上的特征图。若其输出是特征图，请给出 --layout。</translation>
    </message>
    <message>
        <source>The model was exported in training mode. Call its eval(), and export it again.</source>
        <translation>模型是在训练模式下导出的。请调用 eval() 后重新导出。</translation>
    </message>
    <message>
        <source>The shape %1 does not show where the channels are. Give --layout dhw if they come first, hwd if they come last, or tokens.</source>
        <translation>从形状 %1 看不出通道的位置。通道在前请给出 --layout dhw，在后请给出 hwd，或给出 tokens。</translation>
    </message>
    <message>
        <source>Taken as tokens by channels, the shape %1 does not show the tokens&apos; grid. Give it with --grid HxW.</source>
        <translation>按 token × 通道理解，从形状 %1 看不出 token 的网格。请用 --grid HxW 给出。</translation>
    </message>
    <message>
        <source>A grid of %1 needs more than the %2 tokens that there are.</source>
        <translation>%1 的网格所需的 token 多于现有的 %2 个。</translation>
    </message>
    <message>
        <source>The %1 tokens are taken to be %3 to leave out, and then a grid of %2, row by row. --grid says otherwise.</source>
        <translation>假定这 %1 个 token 中前 %3 个应略去，其后是逐行排列的 %2 网格。可用 --grid 更改。</translation>
    </message>
    <message>
        <source>The array&apos;s shape is %1, but features are (D, H, W), (H, W, D) or (tokens, D), alone or in a batch.</source>
        <translation>数组的形状是 %1，但特征应为 (D, H, W)、(H, W, D) 或 (token 数, D)，可单独或成批。</translation>
    </message>
    <message>
        <source>The shape %1 does not fit the layout %2 and the grid that were given.</source>
        <translation>形状 %1 与给出的布局 %2 和网格不符。</translation>
    </message>
    <message>
        <source>An output of shape %1 does not hold one feature map for each image.</source>
        <translation>形状为 %1 的输出并非每张图像一个特征图。</translation>
    </message>
    <message>
        <source>The shape %1 is taken to have its channels last. --layout says otherwise.</source>
        <translation>假定形状 %1 的通道在最后。可用 --layout 更改。</translation>
    </message>
    <message>
        <source>The shape %1 is taken to have its channels first. --layout says otherwise.</source>
        <translation>假定形状 %1 的通道在最前。可用 --layout 更改。</translation>
    </message>
    <message>
        <source>The text is longer than %1 characters.</source>
        <translation>文本超过 %1 个字符。</translation>
    </message>
    <message>
        <source>Brackets are nested more than 20 deep.</source>
        <translation>括号嵌套超过 20 层。</translation>
    </message>
    <message>
        <source>The formula cannot be read from here on: %1</source>
        <translation>公式从此处起无法解析：%1</translation>
    </message>
    <message>
        <source>There is no function %1.</source>
        <translation>没有函数 %1。</translation>
    </message>
    <message>
        <source>%1 is not s, s1, norm or normA. For a parameter, add “; %1 = 0.5”.</source>
        <translation>%1 不是 s、s1、norm 或 normA。若是参数，请加上“; %1 = 0.5”。</translation>
    </message>
    <message>
        <source>A bracket is not closed.</source>
        <translation>有括号未闭合。</translation>
    </message>
    <message>
        <source>The formula is not finished.</source>
        <translation>公式尚未写完。</translation>
    </message>
    <message>
        <source>%1 takes another number of arguments.</source>
        <translation>%1 的参数个数不对。</translation>
    </message>
    <message>
        <source>“%1” is not expected here.</source>
        <translation>此处不应出现“%1”。</translation>
    </message>
    <message>
        <source>After a semicolon comes a definition, such as “p = 0.5” or “p = 0.5 in 0..1”.</source>
        <translation>分号之后应是定义，例如“p = 0.5”或“p = 0.5 in 0..1”。</translation>
    </message>
    <message>
        <source>%1 is defined already.</source>
        <translation>%1 已有定义。</translation>
    </message>
    <message>
        <source>The value of %1 does not lie within its range.</source>
        <translation>%1 的值不在其范围内。</translation>
    </message>
    <message>
        <source>A comma belongs between a function&apos;s arguments. Write decimals with a point, and a semicolon before a definition.</source>
        <translation>逗号只用于分隔函数的参数。小数请用小数点，定义之前请用分号。</translation>
    </message>
    <message>
        <source>Your function</source>
        <translation>自定义函数</translation>
    </message>
    <message>
        <source>Your iteration</source>
        <translation>自定义迭代</translation>
    </message>
    <message>
        <source>Logarithm</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Two Newton-Schulz runs on %1</source>
        <translation>对 %1 做两轮 Newton-Schulz</translation>
    </message>
    <message>
        <source>Minimax on %1</source>
        <translation>对 %1 做极小极大迭代</translation>
    </message>
    <message>
        <source>Newton-Schulz on %1</source>
        <translation>对 %1 做 Newton-Schulz</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>A step is three numbers, a,b,c, with a semicolon before the next.</source>
        <translation>每一步是三个数 a,b,c，各步之间用分号分隔。</translation>
    </message>
    <message>
        <source>A schedule has at most 30 steps.</source>
        <translation>系数序列最多 30 步。</translation>
    </message>
    <message>
        <source>The function gives %1 at s = %2, where it must give a number from 0 to 1e15.</source>
        <translation>函数在 s = %2 处得到 %1，但结果必须在 0 到 1e15 之间。</translation>
    </message>
    <message>
        <source>Step %1 of the iteration gives %2 at s = %3, where it must give a number from 0 to 1e15.</source>
        <translation>迭代的第 %1 步在 s = %3 处得到 %2，但结果必须在 0 到 1e15 之间。</translation>
    </message>
    <message>
        <source>Polynomials in %1</source>
        <translation>%1 的多项式</translation>
    </message>
    <message>
        <source>Colours are joint over all the inputs, so each must have %1 channels.</source>
        <translation>颜色由所有输入联合求得，因此每个输入都必须有 %1 个通道。</translation>
    </message>
    <message>
        <source>Evidence needs a head, or a classifier that is linear in the last feature map.</source>
        <translation>证据需要分类头，或对最后一层特征图为线性的分类器。</translation>
    </message>
    <message>
        <source>This picture has colours, so its values cannot be told. Give a map in grey, or as .npy.</source>
        <translation>这张图片是彩色的，无法得知其数值。请提供灰度图或 .npy 文件。</translation>
    </message>
    <message>
        <source>The array&apos;s shape is %1, but a map&apos;s is (H, W).</source>
        <translation>数组的形状是 %1，但映射图的形状应为 (H, W)。</translation>
    </message>
    <message>
        <source>The map holds NaN or infinity.</source>
        <translation>映射图含有 NaN 或无穷大。</translation>
    </message>
    <message>
        <source>There are no photos to measure.</source>
        <translation>没有可测量的照片。</translation>
    </message>
    <message>
        <source>These features have no class token. The standard probe for them is the method average.</source>
        <translation>这些特征没有类别标记。它们的标准探针是 average 方法。</translation>
    </message>
    <message>
        <source>Preparing to fine-tune</source>
        <translation>正在准备微调</translation>
    </message>
    <message>
        <source>None of the photos could be measured.</source>
        <translation>没有一张照片能够测量。</translation>
    </message>
    <message>
        <source>Its box reaches past the photo, which may have been resized or turned since.</source>
        <translation>它的边框超出了照片，照片可能已被缩放或旋转。</translation>
    </message>
    <message>
        <source>Its box is in pixels, but no photo of its name says how many there are.</source>
        <translation>它的边框以像素为单位，但没有同名照片给出像素数。</translation>
    </message>
    <message>
        <source>Measuring %1 photos</source>
        <translation>正在测量 %1 张照片</translation>
    </message>
    <message>
        <source>Fine-tuning cannot start from %1, as that is no layer up to %2. The command layers lists them.</source>
        <translation>微调无法从 %1 开始，因为它不是 %2 及其之前的层。layers 命令会列出各层。</translation>
    </message>
    <message>
        <source>The classes are too small to hold any photo out, so nothing could tell whether fine-tuning helps. Give more photos, or --hold-out 0.</source>
        <translation>类别太小，无法留出任何照片，因此无从判断微调是否有益。请提供更多照片，或使用 --hold-out 0。</translation>
    </message>
    <message>
        <source>Boxes are read as left, top, right and bottom, from the columns %1.</source>
        <translation>边框按左、上、右、下读取，取自列 %1。</translation>
    </message>
    <message>
        <source>Boxes are read as centre, width and height, from the columns %1.</source>
        <translation>边框按中心、宽和高读取，取自列 %1。</translation>
    </message>
    <message>
        <source>Boxes are read as left, top, width and height, from the columns %1.</source>
        <translation>边框按左、上、宽和高读取，取自列 %1。</translation>
    </message>
    <message>
        <source>The row “%1” gives no box: that takes four numbers, and a width and height above zero.</source>
        <translation>行“%1”没有给出边框：需要四个数，且宽和高大于零。</translation>
    </message>
    <message>
        <source>They are taken to be in pixels.</source>
        <translation>假定其单位为像素。</translation>
    </message>
    <message>
        <source>They are taken to be in fractions of the photo&apos;s width and height.</source>
        <translation>假定其为照片宽和高的比例。</translation>
    </message>
    <message>
        <source>No labels are read.</source>
        <translation>未读取标签。</translation>
    </message>
    <message>
        <source>No boxes were found. Give a data set that has them, or a CSV file of photos with the headings x, y, width and height, or xmin, ymin, xmax and ymax.</source>
        <translation>未找到边框。请提供带边框的数据集，或表头为 x、y、width、height 或 xmin、ymin、xmax、ymax 的照片 CSV 文件。</translation>
    </message>
    <message>
        <source>Several photos are named %1. Give their paths, relative to this file.</source>
        <translation>有多张照片名为 %1。请给出它们相对于此文件的路径。</translation>
    </message>
    <message>
        <source>It has a box for none of these photos.</source>
        <translation>其中没有这些照片的边框。</translation>
    </message>
    <message>
        <source>The line for %1 does not go on with %2 numbers.</source>
        <translation>%1 所在行之后不是 %2 个数。</translation>
    </message>
    <message>
        <source>Class token</source>
        <translation>类别标记</translation>
    </message>
    <message>
        <source>This head reads the class token alone, so its evidence lies at no location.</source>
        <translation>此分类头只读取类别标记，因此其证据不在任何位置上。</translation>
    </message>
    <message>
        <source>“%1” may have a separator of thousands. Save the table without those.</source>
        <translation>“%1”可能带有千位分隔符。请保存不含千位分隔符的表格。</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>“%1”不属于 %2。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>幅值</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>之前：%1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>之后：%1</translation>
    </message>
    <message>
        <source>Norm</source>
        <translation>范数</translation>
    </message>
    <message>
        <source>Share in direction %1</source>
        <translation>方向 %1 的占比</translation>
    </message>
    <message>
        <source>Share in directions %1–%2</source>
        <translation>方向 %1–%2 的占比</translation>
    </message>
    <message>
        <source>Singular vector</source>
        <translation>奇异向量</translation>
    </message>
    <message>
        <source>Gain: after over before</source>
        <translation>增益：之后比之前</translation>
    </message>
    <message>
        <source>Each divided by its RMS</source>
        <translation>各自除以其均方根</translation>
    </message>
    <message>
        <source>Contribution to the logit</source>
        <translation>对 logit 的贡献</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>Evidence: %1</source>
        <translation>证据：%1</translation>
    </message>
    <message>
        <source>Direction %1</source>
        <translation>方向 %1</translation>
    </message>
    <message>
        <source>Median and quartiles of %1 images</source>
        <translation>%1 张图像的中位数与四分位数</translation>
    </message>
    <message>
        <source>Iterations ~{k}</source>
        <translation>迭代次数 ~{k}</translation>
    </message>
    <message>
        <source>Direction ~{i}</source>
        <translation>方向 ~{i}</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Classes by iterations</source>
        <translation>类别随迭代的变化</translation>
    </message>
    <message>
        <source>As trained: %1</source>
        <translation>与训练时一致：%1</translation>
    </message>
    <message>
        <source>This needs a trained head</source>
        <translation>需要已训练的分类头</translation>
    </message>
    <message>
        <source>Error to exact</source>
        <translation>与精确解的误差</translation>
    </message>
    <message>
        <source>Solvers</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>Matrix products</source>
        <translation>矩阵乘法次数</translation>
    </message>
    <message>
        <source>Time on %1 (ms)</source>
        <translation>%1 上的耗时（毫秒）</translation>
    </message>
    <message>
        <source>In brackets, the size of the matrices iterated on</source>
        <translation>括号内为所迭代矩阵的大小</translation>
    </message>
    <message>
        <source>Singular value ~{σ}_{~{i}}</source>
        <translation>奇异值 ~{σ}_{~{i}}</translation>
    </message>
    <message>
        <source>before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>after</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Rank %1, effective %2</source>
        <translation>秩 %1，有效秩 %2</translation>
    </message>
    <message>
        <source>Condition number %1</source>
        <translation>条件数 %1</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>奇异值谱</translation>
    </message>
    <message>
        <source>Relative error</source>
        <translation>相对误差</translation>
    </message>
    <message>
        <source>to exact</source>
        <translation>对精确解</translation>
    </message>
    <message>
        <source>Of the pseudo root, for comparison</source>
        <translation>伪平方根的收敛，供比较</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>收敛</translation>
    </message>
    <message>
        <source>%1 from exact</source>
        <translation>距精确解 %1</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>Classes before</source>
        <translation>归一化前的类别</translation>
    </message>
    <message>
        <source>Classes after</source>
        <translation>归一化后的类别</translation>
    </message>
    <message>
        <source>There is no classifier</source>
        <translation>没有分类器</translation>
    </message>
    <message>
        <source>By the model&apos;s own classifier, which normalisation does not affect</source>
        <translation>来自模型自带的分类器，不受归一化影响</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>维度</translation>
    </message>
    <message>
        <source>Relative RMS error</source>
        <translation>相对均方根误差</translation>
    </message>
    <message>
        <source>Sketch error</source>
        <translation>草图误差</translation>
    </message>
    <message>
        <source>Of the pooled matrix&apos;s squared norm, over 16 seeds</source>
        <translation>池化矩阵范数平方的误差，16 个种子</translation>
    </message>
    <message>
        <source>Precision study</source>
        <translation>精度研究</translation>
    </message>
    <message>
        <source>The unguarded matrix iteration; a curve ends where it diverges</source>
        <translation>未加保护的矩阵迭代；曲线在发散处终止</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>处理中…</translation>
    </message>
    <message>
        <source>The heatmaps of a row share one colour scale.</source>
        <translation>同一行的热图共用一个色标。</translation>
    </message>
    <message>
        <source>All heatmaps share one colour scale.</source>
        <translation>所有热图共用一个色标。</translation>
    </message>
    <message>
        <source>centred</source>
        <translation>已中心化</translation>
    </message>
    <message>
        <source>not centred</source>
        <translation>未中心化</translation>
    </message>
    <message>
        <source>last layer</source>
        <translation>最后一层</translation>
    </message>
    <message>
        <source>So many panels do not fit legibly on this page. Choose a wider page, or fewer rows or images per page.</source>
        <translation>面板过多，无法在此页面上清晰显示。请选择更宽的页面，或减少每页的行数或图像数。</translation>
    </message>
    <message>
        <source>This file is one of the inputs, so it is not overwritten. Choose another name.</source>
        <translation>此文件是输入之一，因此不会被覆盖。请换一个名称。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Compare Methods</source>
        <translation>比较方法</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>池化</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子数</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>A folder for each class, a CSV file, CUB, Aircraft or Cars</source>
        <translation>每类一个文件夹、CSV 文件、CUB、Aircraft 或 Cars</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The work is not finished. Stop and close?</source>
        <translation>任务尚未完成。要停止并关闭吗？</translation>
    </message>
    <message>
        <source>Cancelled. What was done is kept for the next run.</source>
        <translation>已取消。已完成的部分会留给下次运行。</translation>
    </message>
    <message>
        <source>Evaluate the Head</source>
        <translation>评估分类头</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Average each photo with its mirror image</source>
        <translation>将每张照片与其镜像的结果取平均</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Worst mistakes</source>
        <translation>最严重的错误</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>误判为</translation>
    </message>
    <message>
        <source>The folder is not writable.</source>
        <translation>文件夹不可写。</translation>
    </message>
    <message>
        <source>%1: %2 classes, %3 training and %4 test photos.</source>
        <translation>%1：%2 个类别，%3 张训练照片，%4 张测试照片。</translation>
    </message>
    <message>
        <source>It has no split, so a fifth of each class is kept for testing.</source>
        <translation>数据集没有划分，因此每个类别留出五分之一用于测试。</translation>
    </message>
    <message>
        <source>Trained on %1 photos, with %2 values each. Leave-one-out accuracy on the frozen network: %3, and %4 without normalisation.</source>
        <translation>已用 %1 张照片训练，每张 %2 个值。冻结网络上的留一法准确率为 %3，不归一化时为 %4。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Accuracy, %</source>
        <translation>准确率（%）</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>ms per photo</source>
        <translation>毫秒/张</translation>
    </message>
    <message>
        <source>Train a Head</source>
        <translation>训练分类头</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>No: keep the network frozen</source>
        <translation>否：保持网络冻结</translation>
    </message>
    <message>
        <source>As Xu et al. for VGG and ResNet</source>
        <translation>按 Xu 等人对 VGG 和 ResNet 的方案</translation>
    </message>
    <message>
        <source>As Xu et al. for iSQRT</source>
        <translation>按 Xu 等人对 iSQRT 的方案</translation>
    </message>
    <message>
        <source>As Gou et al. for MoNet</source>
        <translation>按 Gou 等人对 MoNet 的方案</translation>
    </message>
    <message>
        <source>From the window</source>
        <translation>来自主窗口</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>保存为</translation>
    </message>
    <message>
        <source>Fine-tune</source>
        <translation>微调</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>The curves appear here as training goes on.</source>
        <translation>训练过程中曲线将显示在此处。</translation>
    </message>
    <message>
        <source>Regularisation</source>
        <translation>正则化</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Leave-one-out, on the training photos</source>
        <translation>训练照片上的留一法</translation>
    </message>
    <message>
        <source>Fine-tuning</source>
        <translation>微调</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>“%1” is not %2 numbers with commas between them.</source>
        <translation>“%1”不是用逗号分隔的 %2 个数。</translation>
    </message>
    <message>
        <source>%1, one column</source>
        <translation>%1，单栏</translation>
    </message>
    <message>
        <source>%1, full width</source>
        <translation>%1，通栏</translation>
    </message>
    <message>
        <source>Slide, 16:9</source>
        <translation>幻灯片，16:9</translation>
    </message>
    <message>
        <source>“%1” is not a page. Give a name such as ieee-column, or a width from 40mm to 1000mm.</source>
        <translation>“%1”不是页面。请给出 ieee-column 之类的名称，或 40mm 到 1000mm 的宽度。</translation>
    </message>
    <message>
        <source>This is not a recipe, or it is damaged.</source>
        <translation>这不是配方，或配方已损坏。</translation>
    </message>
    <message>
        <source>This recipe was saved by a newer Rootscope. Update to open it.</source>
        <translation>此配方由较新版本的 Rootscope 保存。请更新后再打开。</translation>
    </message>
    <message>
        <source>This figure carries no recipe. Only those that Rootscope exported, and nothing has rewritten, do.</source>
        <translation>此图不含配方。只有由 Rootscope 导出且未被改写的图才含有配方。</translation>
    </message>
    <message>
        <source>The file has changed since the recipe was saved.</source>
        <translation>配方保存之后，该文件已被更改。</translation>
    </message>
    <message>
        <source>The file has been moved or deleted.</source>
        <translation>文件已被移动或删除。</translation>
    </message>
    <message>
        <source>The region %1 does not lie within the photo.</source>
        <translation>区域 %1 不在照片范围内。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>The feature map that becomes X: D channels at N = H × W locations, divided by √N. The last one unless named.</source>
        <translation>作为 X 的特征图：N = H × W 个位置上的 D 个通道，除以 √N。未指定时取最后一个。</translation>
    </message>
    <message>
        <source>The network&apos;s input in pixels: one number, or WxH.</source>
        <translation>网络输入的像素尺寸：一个数，或“宽x高”。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适配</translation>
    </message>
    <message>
        <source>Stretch the photo to the size as Xu et al. do, crop its centre, or keep its aspect ratio with the size as its short side.</source>
        <translation>像 Xu 等人那样把照片拉伸到该尺寸、裁剪其中心，或保持宽高比并以该尺寸为短边。</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Centre crop</source>
        <translation>中心裁剪</translation>
    </message>
    <message>
        <source>Keep aspect</source>
        <translation>保持宽高比</translation>
    </message>
    <message>
        <source>Resize to</source>
        <translation>缩放至</translation>
    </message>
    <message>
        <source>The short side, or WxH, before the centre is cropped. 512x512 is the paper&apos;s protocol for aircraft.</source>
        <translation>中心裁剪之前的短边或“宽x高”。512x512 是论文对飞机数据集的做法。</translation>
    </message>
    <message>
        <source>Just enough</source>
        <translation>刚好覆盖</translation>
    </message>
    <message>
        <source>Resampling</source>
        <translation>重采样</translation>
    </message>
    <message>
        <source>How the photo is resized. Both are antialiased.</source>
        <translation>照片的缩放方式。两者都带抗锯齿。</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>双线性</translation>
    </message>
    <message>
        <source>Bicubic</source>
        <translation>双三次</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>The part of the photo to analyse: left, top, width and height, as fractions.</source>
        <translation>要分析的照片区域：左、上、宽、高，以比例表示。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>The network&apos;s number format. Half types are widened to fp32 before the Gram matrix, and the spectrum is always fp64.</source>
        <translation>网络的数值格式。半精度在计算 Gram 矩阵前扩展为 fp32，奇异值谱始终用 fp64。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>auto, cpu, cuda or cuda:N. Automatic takes a GPU where there is one.</source>
        <translation>auto、cpu、cuda 或 cuda:N。“自动”在有 GPU 时使用 GPU。</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>取自文件</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>分类头</translation>
    </message>
    <message>
        <source>A classifier made by rootscope train. Its model and settings become the defaults.</source>
        <translation>由 rootscope train 生成的分类器。其模型和设置将成为默认值。</translation>
    </message>
    <message>
        <source>Class names</source>
        <translation>类别名称</translation>
    </message>
    <message>
        <source>A text, CSV or JSON file that names the classifier&apos;s classes.</source>
        <translation>列出分类器各类别名称的文本、CSV 或 JSON 文件。</translation>
    </message>
    <message>
        <source>Input mean</source>
        <translation>输入均值</translation>
    </message>
    <message>
        <source>Subtracted from red, green and blue, which run from 0 to 1: one number, three, or imagenet.</source>
        <translation>从取值 0 到 1 的红、绿、蓝中减去：一个数、三个数或 imagenet。</translation>
    </message>
    <message>
        <source>Input deviation</source>
        <translation>输入标准差</translation>
    </message>
    <message>
        <source>What they are then divided by: one number, three, or imagenet.</source>
        <translation>随后所除的数：一个数、三个数或 imagenet。</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Pixels for each cell of the last feature map: 16 for a ResNet whose last stage has stride 1, or a bilinear VGG without its last pooling.</source>
        <translation>最后一个特征图每个单元对应的像素数：最后阶段步长为 1 的 ResNet，或去掉最后池化层的双线性 VGG 为 16。</translation>
    </message>
    <message>
        <source>Attention heads</source>
        <translation>注意力头数</translation>
    </message>
    <message>
        <source>Of a transformer that has no configuration file and is not of a published size.</source>
        <translation>用于没有配置文件且非公开规格的 Transformer。</translation>
    </message>
    <message>
        <source>Trained with</source>
        <translation>训练代码</translation>
    </message>
    <message>
        <source>With X = Q Σ Vᵀ, the pseudo square root is L = Q Σ^½ Vᵀ, so that L Lᵀ = (X Xᵀ)^½.</source>
        <translation>设 X = Q Σ Vᵀ，伪平方根为 L = Q Σ^½ Vᵀ，因而 L Lᵀ = (X Xᵀ)^½。</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>p in Q Σᵖ Vᵀ, for the exact method: 1 changes nothing, 0.5 is the pseudo square root, and 0 whitens.</source>
        <translation>精确方法中 Q Σᵖ Vᵀ 的 p：1 不作改变，0.5 为伪平方根，0 为白化。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>The relative distance from the exact result at which fast-root stops.</source>
        <translation>fast-root 停止时与精确结果的相对距离。</translation>
    </message>
    <message>
        <source>Centre the features</source>
        <translation>特征中心化</translation>
    </message>
    <message>
        <source>Subtract the mean over locations from each channel: xₙ − (1/N) ∑ xₙ.</source>
        <translation>从每个通道减去其在各位置上的均值：xₙ − (1/N) ∑ xₙ。</translation>
    </message>
    <message>
        <source>How L Lᵀ becomes the descriptor that a classifier is given.</source>
        <translation>L Lᵀ 如何变成交给分类器的描述子。</translation>
    </message>
    <message>
        <source>Method&apos;s own</source>
        <translation>方法默认</translation>
    </message>
    <message>
        <source>The length of a sketch: 8192, or 10000 for MoNet.</source>
        <translation>草图的长度：8192，MoNet 为 10000。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>One seed gives the same sketch on every machine.</source>
        <translation>同一种子在任何机器上都给出相同的草图。</translation>
    </message>
    <message>
        <source>Full bilinear</source>
        <translation>完整双线性</translation>
    </message>
    <message>
        <source>Upper triangle</source>
        <translation>上三角</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation>色图</translation>
    </message>
    <message>
        <source>All are perceptually uniform. A heatmap shows the norm ‖xₙ‖ of each location&apos;s features.</source>
        <translation>均为感知均匀的色图。热图显示每个位置特征的范数 ‖xₙ‖。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Of the heatmap over the photo, from 0 to 1.</source>
        <translation>热图叠加在照片上的不透明度，0 到 1。</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>Draw each location as a square, or blend between them.</source>
        <translation>将每个位置画成方块，或在位置之间平滑过渡。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Clipping</source>
        <translation>截断</translation>
    </message>
    <message>
        <source>The percentage of cells at each end that the colour scale leaves out.</source>
        <translation>色标在两端各略去的单元百分比。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>色标</translation>
    </message>
    <message>
        <source>Per panel</source>
        <translation>按面板</translation>
    </message>
    <message>
        <source>Per row</source>
        <translation>按行</translation>
    </message>
    <message>
        <source>Whole figure</source>
        <translation>整幅图</translation>
    </message>
    <message>
        <source>Heatmaps</source>
        <translation>热图</translation>
    </message>
    <message>
        <source>What the overview&apos;s top row shows.</source>
        <translation>总览最上一行显示的内容。</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>擦除对比</translation>
    </message>
    <message>
        <source>Pooled</source>
        <translation>池化矩阵</translation>
    </message>
    <message>
        <source>Third plot</source>
        <translation>第三幅图</translation>
    </message>
    <message>
        <source>What stands beside the spectrum and the convergence curve. The solvers template takes its axis from this.</source>
        <translation>显示在奇异值谱和收敛曲线旁边的内容。求解器模板的横轴也取自此项。</translation>
    </message>
    <message>
        <source>Solvers by iterations</source>
        <translation>求解器：按迭代</translation>
    </message>
    <message>
        <source>Solvers by products</source>
        <translation>求解器：按乘法次数</translation>
    </message>
    <message>
        <source>Solvers by time</source>
        <translation>求解器：按耗时</translation>
    </message>
    <message>
        <source>Where the wipe divides the picture, from 0 to 1.</source>
        <translation>擦除分界线在图中的位置，0 到 1。</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>A factor, then the centre&apos;s place as two fractions.</source>
        <translation>倍数，然后是以两个比例表示的中心位置。</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>What the figure shows.</source>
        <translation>图中显示的内容。</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>前后对比</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>A publisher&apos;s column or page, or a width such as 120mm.</source>
        <translation>出版社的单栏或通栏，或 120mm 之类的宽度。</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Dots per inch of a PNG or TIFF, and of the pictures within a PDF or SVG.</source>
        <translation>PNG、TIFF 以及 PDF、SVG 内图片的每英寸点数。</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>sans has the metrics of Helvetica and serif those of Times. Or name any installed family.</source>
        <translation>sans 与 Helvetica 字宽相同，serif 与 Times 相同。也可指定任何已安装的字体。</translation>
    </message>
    <message>
        <source>Sans serif</source>
        <translation>无衬线</translation>
    </message>
    <message>
        <source>Serif</source>
        <translation>衬线</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>In points. The page&apos;s own keeps to the publisher&apos;s rules.</source>
        <translation>以磅为单位。页面默认值符合出版社的规定。</translation>
    </message>
    <message>
        <source>Page&apos;s own</source>
        <translation>页面默认</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>The iteration counts that the iterations template shows.</source>
        <translation>迭代模板所显示的迭代次数。</translation>
    </message>
    <message>
        <source>Panel letters</source>
        <translation>面板字母</translation>
    </message>
    <message>
        <source>Mark the panels (a), (b) and so on.</source>
        <translation>用 (a)、(b) 等标记面板。</translation>
    </message>
    <message>
        <source>Colour bars</source>
        <translation>色条</translation>
    </message>
    <message>
        <source>Show the numeric scale of the heatmaps.</source>
        <translation>显示热图的数值刻度。</translation>
    </message>
    <message>
        <source>, %1 s left</source>
        <translation>，还需 %1 秒</translation>
    </message>
    <message>
        <source>, %1 min left</source>
        <translation>，还需 %1 分钟</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Photos, feature files, a model, a recipe or an exported figure.</source>
        <translation>照片、特征文件、模型、配方或导出的图。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose a &amp;Model…</source>
        <translation>选择模型(&amp;M)…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Save Session…</source>
        <translation>保存会话(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Export This View…</source>
        <translation>导出当前视图(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Compose a Figure…</source>
        <translation>排版插图(&amp;C)…</translation>
    </message>
    <message>
        <source>Several images, a template and a publisher&apos;s page; also whole folders.</source>
        <translation>多张图像、模板和出版社页面；也可处理整个文件夹。</translation>
    </message>
    <message>
        <source>Compose</source>
        <translation>排版</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy This View</source>
        <translation>复制当前视图(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste an Image</source>
        <translation>粘贴图像(&amp;P)</translation>
    </message>
    <message>
        <source>Crop a Re&amp;gion</source>
        <translation>裁剪区域(&amp;G)</translation>
    </message>
    <message>
        <source>Drag over the photo to analyse just that part.</source>
        <translation>在照片上拖动，只分析该部分。</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Use the &amp;Whole Photo</source>
        <translation>使用整张照片(&amp;W)</translation>
    </message>
    <message>
        <source>Clear the &amp;Selection</source>
        <translation>清除选择(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>The norm ‖xₙ‖ of each location, before and after.</source>
        <translation>每个位置在归一化前后的范数 ‖xₙ‖。</translation>
    </message>
    <message>
        <source>Both in one picture, with a divider to drag.</source>
        <translation>两者合为一图，分界线可拖动。</translation>
    </message>
    <message>
        <source>A heatmap for each kind of normalisation.</source>
        <translation>每种归一化各一幅热图。</translation>
    </message>
    <message>
        <source>The pooled matrix: X Xᵀ before, and L Lᵀ after.</source>
        <translation>池化矩阵：之前为 X Xᵀ，之后为 L Lᵀ。</translation>
    </message>
    <message>
        <source>&amp;Flip in Place (hold the key)</source>
        <translation>原位切换（按住按键）(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Train a Head…</source>
        <translation>训练分类头(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Evaluate the Head…</source>
        <translation>评估分类头(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Compare Methods on a Data Set…</source>
        <translation>在数据集上比较方法(&amp;C)…</translation>
    </message>
    <message>
        <source>Put the Head &amp;Away</source>
        <translation>卸下分类头(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Next Photo</source>
        <translation>下一张照片(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Photo</source>
        <translation>上一张照片(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Filter the Photos</source>
        <translation>筛选照片(&amp;F)</translation>
    </message>
    <message>
        <source>P&amp;lay</source>
        <translation>播放(&amp;L)</translation>
    </message>
    <message>
        <source>Scrub F&amp;orward</source>
        <translation>前进一步(&amp;O)</translation>
    </message>
    <message>
        <source>Scrub &amp;Back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Reset All Zoom</source>
        <translation>重置所有缩放(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Logarithmic or Linear Plots</source>
        <translation>对数或线性坐标(&amp;L)</translation>
    </message>
    <message>
        <source>Smooth or &amp;Nearest Cells</source>
        <translation>平滑或最近邻单元(&amp;N)</translation>
    </message>
    <message>
        <source>Next &amp;Colour Map</source>
        <translation>下一个色图(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Photo List</source>
        <translation>照片列表(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>Light Theme</source>
        <translation>浅色主题</translation>
    </message>
    <message>
        <source>Dark Theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard and Mouse</source>
        <translation>键盘和鼠标(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Rootscope</source>
        <translation>关于 Rootscope(&amp;A)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>鼠标</translation>
    </message>
    <message>
        <source>Zoom a heatmap or a plot</source>
        <translation>缩放热图或曲线图</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Drag; Shift+drag in a plot</source>
        <translation>拖动；曲线图中按 Shift 拖动</translation>
    </message>
    <message>
        <source>Click the photo</source>
        <translation>单击照片</translation>
    </message>
    <message>
        <source>Where a direction or a band lives</source>
        <translation>某方向或频带所在之处</translation>
    </message>
    <message>
        <source>Click or drag in the spectrum</source>
        <translation>在奇异值谱中单击或拖动</translation>
    </message>
    <message>
        <source>A class&apos;s evidence, or one against another</source>
        <translation>某类别的证据，或两个类别的对比</translation>
    </message>
    <message>
        <source>Click its bar; then Shift+click another</source>
        <translation>单击其条形；再按 Shift 单击另一个</translation>
    </message>
    <message>
        <source>Scrub the iterations</source>
        <translation>拖动调整迭代次数</translation>
    </message>
    <message>
        <source>Drag in the convergence plot</source>
        <translation>在收敛图中拖动</translation>
    </message>
    <message>
        <source>Logarithmic or linear</source>
        <translation>对数或线性</translation>
    </message>
    <message>
        <source>Click a plot&apos;s vertical axis</source>
        <translation>单击曲线图的纵轴</translation>
    </message>
    <message>
        <source>A file for each page</source>
        <translation>每页一个文件</translation>
    </message>
    <message>
        <source>The numbers, as CSV and .npy</source>
        <translation>数值，CSV 和 .npy 格式</translation>
    </message>
    <message>
        <source>Each panel as a file</source>
        <translation>每个面板一个文件</translation>
    </message>
    <message>
        <source>LaTeX with a caption</source>
        <translation>带图注的 LaTeX</translation>
    </message>
    <message>
        <source>Compose a Figure</source>
        <translation>排版插图</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>插图</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>All images on one page</source>
        <translation>所有图像放在一页</translation>
    </message>
    <message>
        <source>on each page</source>
        <translation>张/页</translation>
    </message>
    <message>
        <source>Images on each page</source>
        <translation>每页图像数</translation>
    </message>
    <message>
        <source>True size</source>
        <translation>实际大小</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Tick the images that the figure should show.</source>
        <translation>请勾选图中要显示的图像。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Settings to compare</source>
        <translation>要比较的设置</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Shift+click another class to set it against this one. Esc clears the selection.</source>
        <translation>按 Shift 单击另一个类别可与之对比。按 Esc 清除选择。</translation>
    </message>
    <message>
        <source>Esc clears the selection.</source>
        <translation>按 Esc 清除选择。</translation>
    </message>
    <message>
        <source>Preparing the first result…</source>
        <translation>正在准备第一个结果…</translation>
    </message>
    <message>
        <source>Drop a photo, a folder, a feature file or a model here.</source>
        <translation>将照片、文件夹、特征文件或模型拖放到此处。</translation>
    </message>
    <message>
        <source>Running on %1</source>
        <translation>运行于 %1</translation>
    </message>
    <message>
        <source>Files are still being written. Stop and close?</source>
        <translation>仍有文件正在写入。要停止并关闭吗？</translation>
    </message>
    <message>
        <source>Architecture: %1</source>
        <translation>架构：%1</translation>
    </message>
    <message>
        <source>Input: mean %1; deviation %2</source>
        <translation>输入：均值 %1；标准差 %2</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>类别数：%1</translation>
    </message>
    <message>
        <source>Classes: %1, without names</source>
        <translation>类别数：%1，无名称</translation>
    </message>
    <message>
        <source>Choose a Model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使用</translation>
    </message>
    <message>
        <source>In the hub&apos;s cache</source>
        <translation>模型库缓存中</translation>
    </message>
    <message>
        <source>Download and Use</source>
        <translation>下载并使用</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>This model is not downloaded yet. A download that is cancelled resumes where it stopped.</source>
        <translation>此模型尚未下载。取消的下载会从中断处继续。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Use Anyway</source>
        <translation>仍然使用</translation>
    </message>
    <message>
        <source>The Folder to Search</source>
        <translation>要搜索的文件夹</translation>
    </message>
    <message>
        <source>The clipboard holds no image and no file.</source>
        <translation>剪贴板中没有图像或文件。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Saved %1 files</source>
        <translation>已保存 %1 个文件</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Save Session</source>
        <translation>保存会话</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Centred %1</source>
        <translation>中心化的 %1</translation>
    </message>
    <message>
        <source>Root, constant</source>
        <translation>开方，加常数</translation>
    </message>
    <message>
        <source>Signed root, unit length</source>
        <translation>带符号开方，单位长度</translation>
    </message>
    <message>
        <source>Normalisation</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Descriptor</source>
        <translation>描述子</translation>
    </message>
    <message>
        <source>Computation</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Heatmaps and plots</source>
        <translation>热图与曲线图</translation>
    </message>
    <message>
        <source>Drag to reorder, or press Ctrl+Up or Ctrl+Down.</source>
        <translation>拖动可调整顺序，或按 Ctrl+上、Ctrl+下。</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>True classes down, predicted across. Click a cell for its photos.</source>
        <translation>行为真实类别，列为预测类别。单击单元格可查看其照片。</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭消息</translation>
    </message>
    <message>
        <source>‖L − L*‖ / ‖L*‖, where L is the result and L* = Q Σ^½ Vᵀ is the exact pseudo square root.</source>
        <translation>‖L − L*‖ / ‖L*‖，其中 L 为结果，L* = Q Σ^½ Vᵀ 为精确的伪平方根。</translation>
    </message>
    <message>
        <source>Stages of the method</source>
        <translation>方法的各个阶段</translation>
    </message>
    <message>
        <source>Share up to ~{i}</source>
        <translation>至 ~{i} 的累计占比</translation>
    </message>
    <message>
        <source>%1/RMS</source>
        <translation>%1/均方根</translation>
    </message>
    <message>
        <source>Each heatmap has its own colour scale.</source>
        <translation>每幅热图使用各自的色标。</translation>
    </message>
    <message>
        <source>%1, features about %2 from fp32</source>
        <translation>%1，特征与 fp32 相差约 %2</translation>
    </message>
    <message>
        <source>The figure would have %1 megapixels; the limit is 250. Choose a lower resolution.</source>
        <translation>该图将有 %1 百万像素；上限为 250。请选择较低的分辨率。</translation>
    </message>
    <message>
        <source>Rootscope was not closed properly on %1. Its session can be restored.</source>
        <translation>Rootscope 在 %1 未正常关闭。可以恢复当时的会话。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Only the first %1 directions, which all of them have</source>
        <translation>仅显示所有图像共有的前 %1 个方向</translation>
    </message>
    <message>
        <source>The features are too small for its ~{ε}</source>
        <translation>特征相对于其 ~{ε} 过小</translation>
    </message>
    <message>
        <source>Training photo</source>
        <translation>训练照片</translation>
    </message>
    <message>
        <source>Heatmaps of one quantity share a colour scale.</source>
        <translation>同一量的热图共用一个色标。</translation>
    </message>
    <message>
        <source>Within a row, heatmaps of one quantity share a colour scale.</source>
        <translation>在一行之内，同一量的热图共用一个色标。</translation>
    </message>
    <message>
        <source>Only the heatmaps that are compared with each other share a colour scale.</source>
        <translation>只有相互比较的热图共用色标。</translation>
    </message>
    <message>
        <source>A scale leaves out %1% of cells at each end.</source>
        <translation>色标在两端各排除 %1% 的单元。</translation>
    </message>
    <message>
        <source>The features are so small that the method&apos;s fixed epsilon keeps it %1 from exact.</source>
        <translation>特征过小，该方法固定的 epsilon 使其与精确结果相差 %1。</translation>
    </message>
    <message>
        <source>%1 of %2 values, seed %3</source>
        <translation>%1，%2 个值，种子 %3</translation>
    </message>
    <message>
        <source>The recipe, inside the figure</source>
        <translation>在图中嵌入配方</translation>
    </message>
    <message>
        <source>It lets the figure be restored. It holds the files&apos; names, but no folder&apos;s.</source>
        <translation>有了它才能恢复此图。它包含文件名，但不含任何文件夹名。</translation>
    </message>
    <message>
        <source>Copy the List</source>
        <translation>复制列表</translation>
    </message>
    <message>
        <source>%1 is not a head of this kind. Replace it?</source>
        <translation>%1 不是此类分类头。要替换它吗？</translation>
    </message>
    <message>
        <source>The file is kept. Choose another name.</source>
        <translation>文件已保留。请选择其他名称。</translation>
    </message>
    <message>
        <source>LaTeX cannot include an SVG or a TIFF. Export the figure as PDF or PNG.</source>
        <translation>LaTeX 无法插入 SVG 或 TIFF。请将图导出为 PDF 或 PNG。</translation>
    </message>
    <message>
        <source>The file has changed since it was shown. Reload it with F5 first.</source>
        <translation>文件在显示之后已更改。请先按 F5 重新加载。</translation>
    </message>
    <message>
        <source>a figure from Rootscope</source>
        <translation>Rootscope 生成的图</translation>
    </message>
    <message>
        <source>a figure&apos;s LaTeX from Rootscope</source>
        <translation>Rootscope 为图生成的 LaTeX</translation>
    </message>
    <message>
        <source>a panel&apos;s numbers</source>
        <translation>面板的数据</translation>
    </message>
    <message>
        <source>a .npy array</source>
        <translation>.npy 数组</translation>
    </message>
    <message>
        <source>a session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>such a table from Rootscope</source>
        <translation>Rootscope 生成的此类表格</translation>
    </message>
    <message>
        <source>the head of a frozen network</source>
        <translation>冻结网络的分类头</translation>
    </message>
    <message>
        <source>a head</source>
        <translation>分类头</translation>
    </message>
    <message>
        <source>a state of fine-tuning</source>
        <translation>微调状态</translation>
    </message>
    <message>
        <source>%1: Two outputs would go to this one file.</source>
        <translation>%1：两个输出将写入同一个文件。</translation>
    </message>
    <message>
        <source>This file belongs to the model or data set, so it is not overwritten. Choose another name.</source>
        <translation>此文件属于模型或数据集，因此不会被覆盖。请选择其他名称。</translation>
    </message>
    <message>
        <source>This exists and is not %1, so it is not overwritten. Choose another name, or pass --force.</source>
        <translation>此文件已存在且不是%1，因此不会被覆盖。请选择其他名称，或使用 --force。</translation>
    </message>
    <message>
        <source>The file names the model %1. That is a TorchScript program, which can do whatever you can.</source>
        <translation>该文件指定了模型 %1。这是一个 TorchScript 程序，能执行您有权执行的任何操作。</translation>
    </message>
    <message>
        <source>The file names the model %1, which would have to be downloaded.</source>
        <translation>该文件指定了模型 %1，需要下载。</translation>
    </message>
    <message>
        <source>Photos that are only shown under the feature files of their names: %1.</source>
        <translation>仅显示在同名特征文件之下的照片数：%1。</translation>
    </message>
    <message>
        <source>Left out.</source>
        <translation>已排除。</translation>
    </message>
    <message>
        <source>Make a contact sheet with so many images on each page; 0 puts all on one.</source>
        <translation>制作每页含指定数量图像的图版；0 表示全部放在一页。</translation>
    </message>
    <message>
        <source>tolerance %1</source>
        <translation>容差 %1</translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation>%1 个值</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>p is from a paired permutation test over the %1 test photos, with Holm&apos;s correction for the number of rows.</source>
        <translation>p 值来自对 %1 张测试照片的配对置换检验，并按行数作 Holm 校正。</translation>
    </message>
    <message>
        <source>%1 unreadable</source>
        <translation>%1 张无法读取</translation>
    </message>
    <message>
        <source>%1 in other formats</source>
        <translation>%1 张为其他格式</translation>
    </message>
    <message>
        <source>%1 without a class</source>
        <translation>%1 张没有类别</translation>
    </message>
    <message>
        <source>%1 repeated</source>
        <translation>%1 张重复</translation>
    </message>
    <message>
        <source>%1 in two classes</source>
        <translation>%1 张属于两个类别</translation>
    </message>
    <message>
        <source>%1 seen in training</source>
        <translation>%1 张已用于训练</translation>
    </message>
    <message>
        <source>Photos left out: %1.</source>
        <translation>已排除的照片：%1。</translation>
    </message>
    <message>
        <source>Further photos of this kind: %1.</source>
        <translation>其他同类照片数：%1。</translation>
    </message>
    <message>
        <source>%1: %2 classes and %3 photos, with no split.</source>
        <translation>%1：%2 个类别，%3 张照片，没有划分。</translation>
    </message>
    <message>
        <source>Accuracy %1 on %2 photos (95% interval %3 to %4). Mean per class: %5. Top-5: %6. Without normalisation: %7.</source>
        <translation>在 %2 张照片上的准确率为 %1（95% 区间 %3 至 %4）。各类平均：%5。Top-5：%6。不作归一化：%7。</translation>
    </message>
    <message>
        <source>Changing the language closes the figure that is being composed. Go on?</source>
        <translation>更改语言会关闭正在排版的图。是否继续？</translation>
    </message>
    <message>
        <source>Run It</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Download It</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>%1 is unchanged.</source>
        <translation>%1没有变化。</translation>
    </message>
    <message>
        <source>%1 is the same everywhere.</source>
        <translation>%1处处相同。</translation>
    </message>
    <message>
        <source>%1 is flatter (spread %2 → %3 of its mean)</source>
        <translation>%1更平坦了（离散程度为均值的 %2 → %3）</translation>
    </message>
    <message>
        <source>%1 has more contrast (spread %2 → %3 of its mean)</source>
        <translation>%1对比更强了（离散程度为均值的 %2 → %3）</translation>
    </message>
    <message>
        <source>%1 keeps its contrast (spread %2 → %3 of its mean)</source>
        <translation>%1对比度不变（离散程度为均值的 %2 → %3）</translation>
    </message>
    <message>
        <source>%1, and its order barely changed (rank correlation %2).</source>
        <translation>%1，排序几乎未变（秩相关系数 %2）。</translation>
    </message>
    <message>
        <source>%1, and its order changed in part (rank correlation %2).</source>
        <translation>%1，排序有部分改变（秩相关系数 %2）。</translation>
    </message>
    <message>
        <source>%1, and other places now stand out (rank correlation %2).</source>
        <translation>%1，突出的是另一些位置（秩相关系数 %2）。</translation>
    </message>
    <message>
        <source>After − control</source>
        <translation>之后 − 对照</translation>
    </message>
    <message>
        <source>After, pinned: %1</source>
        <translation>之后（固定）：%1</translation>
    </message>
    <message>
        <source>After, now: %1</source>
        <translation>之后（当前）：%1</translation>
    </message>
    <message>
        <source>What moved</source>
        <translation>变动之处</translation>
    </message>
    <message>
        <source>Beyond a change of contrast</source>
        <translation>对比度之外的变化</translation>
    </message>
    <message>
        <source>Beside the pinned one, the map</source>
        <translation>与固定的相比，热图</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>热图</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>Together they add %1 to the logit</source>
        <translation>合计为 logit 贡献 %1</translation>
    </message>
    <message>
        <source>(%1)/range</source>
        <translation>(%1)/极差</translation>
    </message>
    <message>
        <source>Each map of norms has its own colour scale, and maps of any other quantity share one.</source>
        <translation>每张范数图各有色标，其他每种量的图共用一个色标。</translation>
    </message>
    <message>
        <source>min</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>max</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Schedule of %1 steps</source>
        <translation>%1 步的系数序列</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>Layer: %1</source>
        <translation>层：%1</translation>
    </message>
    <message>
        <source>Method: %1</source>
        <translation>方法：%1</translation>
    </message>
    <message>
        <source>Export the Matrix…</source>
        <translation>导出矩阵…</translation>
    </message>
    <message>
        <source>Its own size is %1 × %2.</source>
        <translation>其固有尺寸为 %1 × %2。</translation>
    </message>
    <message>
        <source>Model settings</source>
        <translation>模型设置</translation>
    </message>
    <message>
        <source>GIF of the slider&apos;s course</source>
        <translation>滑块全程的 GIF</translation>
    </message>
    <message>
        <source>MP4 of the slider&apos;s course</source>
        <translation>滑块全程的 MP4</translation>
    </message>
    <message>
        <source>An animation shows the slider&apos;s course, and nothing in this figure follows the slider.</source>
        <translation>动画展示滑块的全程，而此图中没有内容随滑块变化。</translation>
    </message>
    <message>
        <source>An animation needs the program ffmpeg, which is not installed.</source>
        <translation>动画需要 ffmpeg 程序，但它尚未安装。</translation>
    </message>
    <message>
        <source>An animation is one file. It has no pages, numbers, panels or LaTeX.</source>
        <translation>动画是单个文件，没有分页、数值、面板或 LaTeX。</translation>
    </message>
    <message>
        <source>%1: A figure&apos;s name must end in .pdf, .svg, .png or .tiff; an animation&apos;s in .gif or .mp4.</source>
        <translation>%1：图的名称必须以 .pdf、.svg、.png 或 .tiff 结尾；动画则以 .gif 或 .mp4 结尾。</translation>
    </message>
    <message>
        <source>There are no photos or feature files in this folder.</source>
        <translation>此文件夹中没有照片或特征文件。</translation>
    </message>
    <message>
        <source>Updates in each run of Newton-Schulz: T = (3I − Z Y) / 2, Y ← Y T, Z ← T Z. Or steps of a polynomial iteration.</source>
        <translation>每轮 Newton-Schulz 的更新次数：T = (3I − Z Y) / 2，Y ← Y T，Z ← T Z。或多项式迭代的步数。</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>For the method custom: the new singular value, from s, the largest s1, and the Frobenius norms norm of X and normA of A. A parameter follows a semicolon, as in s^p; p = 0.5 in 0..1.</source>
        <translation>用于 custom 方法：由 s、最大值 s1、X 的 Frobenius 范数 norm 和 A 的 normA 得到新的奇异值。参数写在分号之后，例如 s^p; p = 0.5 in 0..1。</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>For the method polar: a,b,c of u ← a u + b u³ + c u⁵, from u = s / norm. Semicolons part the steps of a schedule, whose last repeats.</source>
        <translation>用于 polar 方法：u ← a u + b u³ + c u⁵ 中的 a,b,c，初值 u = s / norm。各步用分号分隔，最后一步会重复。</translation>
    </message>
    <message>
        <source>Several photos need a map each. Name a folder of maps, or a pattern with {name}.</source>
        <translation>多张照片需要各有一张映射图。请给出映射图所在的文件夹，或含 {name} 的模式。</translation>
    </message>
    <message>
        <source>There is no map for %1.</source>
        <translation>没有 %1 的映射图。</translation>
    </message>
    <message>
        <source>There are two maps for %1.</source>
        <translation>%1 有两张映射图。</translation>
    </message>
    <message>
        <source>A name on the Hugging Face hub, a folder, a file of weights, or an exported model.</source>
        <translation>Hugging Face 上的名称、文件夹、权重文件或导出的模型。</translation>
    </message>
    <message>
        <source>The code that a checkpoint comes from, which decides a second-order model&apos;s pooling, or how a ViT&apos;s positions are resized.</source>
        <translation>检查点出自的代码，它决定二阶模型的池化方式，或 ViT 位置编码的缩放方式。</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>几何结构</translation>
    </message>
    <message>
        <source>Where a ResNet strides and dilates, which its tensors do not show.</source>
        <translation>ResNet 在何处使用步幅和空洞卷积，这从其张量看不出来。</translation>
    </message>
    <message>
        <source>As in torchvision</source>
        <translation>同 torchvision</translation>
    </message>
    <message>
        <source>As in Caffe</source>
        <translation>同 Caffe</translation>
    </message>
    <message>
        <source>For CIFAR</source>
        <translation>用于 CIFAR</translation>
    </message>
    <message>
        <source>Dilated, stride 16</source>
        <translation>空洞卷积，步幅 16</translation>
    </message>
    <message>
        <source>Dilated, stride 8</source>
        <translation>空洞卷积，步幅 8</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Of several in one file, the key that it is under, such as student or ema.</source>
        <translation>一个文件含多个网络时，所用网络的键名，例如 student 或 ema。</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>The name of the linear layer, or of the Sequential, that gives the classes; or none.</source>
        <translation>给出类别的线性层或 Sequential 的名称；或 none。</translation>
    </message>
    <message>
        <source>Own updates</source>
        <translation>自带更新次数</translation>
    </message>
    <message>
        <source>Of the square root within an MPN-COV checkpoint&apos;s own classifier.</source>
        <translation>MPN-COV 检查点自带分类器中平方根的更新次数。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Of a file of features, or of a program&apos;s output. Automatic asks where the shape cannot tell.</source>
        <translation>特征文件或程序输出的布局。自动：无法从形状判断时会询问。</translation>
    </message>
    <message>
        <source>Channels first</source>
        <translation>通道在前</translation>
    </message>
    <message>
        <source>Channels last</source>
        <translation>通道在后</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>The tokens&apos; rows and columns, as HxW. Tokens before the last H × W are left out.</source>
        <translation>token 的行数和列数，写作 HxW。最后 H × W 个之前的 token 会被略去。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Of a file with a batch of feature maps, the one to use, from 0.</source>
        <translation>文件含一批特征图时，要使用的那一个，从 0 数起。</translation>
    </message>
    <message>
        <source>First</source>
        <translation>第一个</translation>
    </message>
    <message>
        <source>p-value, against the best</source>
        <translation>相对于最佳者的 p 值</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Evidence before</source>
        <translation>之前的证据</translation>
    </message>
    <message>
        <source>Evidence after</source>
        <translation>之后的证据</translation>
    </message>
    <message>
        <source>Share before</source>
        <translation>之前的占比</translation>
    </message>
    <message>
        <source>Likeness before</source>
        <translation>之前的相似度</translation>
    </message>
    <message>
        <source>Share after</source>
        <translation>之后的占比</translation>
    </message>
    <message>
        <source>Likeness after</source>
        <translation>之后的相似度</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Given map</source>
        <translation>自备映射图</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>residual of run %1</source>
        <translation>第 %1 轮的残差</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Gain: now over pinned</source>
        <translation>增益：当前比固定</translation>
    </message>
    <message>
        <source>Control: only the contrast changed</source>
        <translation>对照：只改变对比度</translation>
    </message>
    <message>
        <source>The values after, in the order before</source>
        <translation>之后的数值，之前的排序</translation>
    </message>
    <message>
        <source>(after / RMS) / (before / RMS): what normalisation brings out. The control keeps the order of the map before.</source>
        <translation>(之后 / RMS) / (之前 / RMS)：归一化所突出的内容。对照保持之前热图的排序。</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>已发散</translation>
    </message>
    <message>
        <source>Before, over the largest</source>
        <translation>之前（除以最大值）</translation>
    </message>
    <message>
        <source>After, over the largest</source>
        <translation>之后（除以最大值）</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>Old to new singular value</source>
        <translation>奇异值的新旧对应</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Where the marked location lies in the spectrum</source>
        <translation>标记位置在谱中的分布</translation>
    </message>
    <message>
        <source>The strongest %1 of %2 channels</source>
        <translation>%2 个通道中最强的 %1 个</translation>
    </message>
    <message>
        <source>Error of the pooled matrix</source>
        <translation>池化矩阵的误差</translation>
    </message>
    <message>
        <source>Trained alike, without normalisation</source>
        <translation>同样训练，但不做归一化</translation>
    </message>
    <message>
        <source>Condition number %1 (smallest %2 left out)</source>
        <translation>条件数 %1（不计最小的 %2 个）</translation>
    </message>
    <message>
        <source>Which heatmaps share a colour scale. Automatic gives each map of norms its own, and all maps of any other quantity one. Where units differ, each map is first divided by its root mean square.</source>
        <translation>哪些热图共用色标。自动：每张范数图各有色标，其他每种量的图共用一个。单位不同时，每张图先除以其均方根。</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>What a panel shows of its photo: the part that was analysed, the central square of that, or all.</source>
        <translation>面板显示照片的哪一部分：分析过的部分、其中央的正方形，或全部。</translation>
    </message>
    <message>
        <source>Analysed part</source>
        <translation>分析部分</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Whole photo</source>
        <translation>整张照片</translation>
    </message>
    <message>
        <source>Show singular values as they are, or each spectrum divided by its largest.</source>
        <translation>按原值显示奇异值，或将每个谱除以其最大值。</translation>
    </message>
    <message>
        <source>Absolute</source>
        <translation>绝对</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>相对</translation>
    </message>
    <message>
        <source>Colour the foreground only</source>
        <translation>只给前景着色</translation>
    </message>
    <message>
        <source>none; band:FIRST,LAST for singular directions; location:X,Y as fractions, or location:X,Y,N for its likeness in all photos to that place in the Nth; or class:top, class:INDEX or class:INDEX,AGAINST for its evidence.</source>
        <translation>none；band:FIRST,LAST 表示奇异方向；location:X,Y 以比例给出位置，location:X,Y,N 表示所有照片与第 N 张中该位置的相似度；class:top、class:INDEX 或 class:INDEX,AGAINST 表示类别的证据。</translation>
    </message>
    <message>
        <source>The rows to show, in order, such as input,before,after,moved.</source>
        <translation>要显示的行及其顺序，例如 input,before,after,moved。</translation>
    </message>
    <message>
        <source>One panel</source>
        <translation>单个面板</translation>
    </message>
    <message>
        <source>Show just the panel with this id, such as after or spectrum.</source>
        <translation>只显示具有此标识的面板，例如 after 或 spectrum。</translation>
    </message>
    <message>
        <source>Compare the two inputs</source>
        <translation>比较两个输入</translation>
    </message>
    <message>
        <source>Set two inputs against each other, the second as the pinned one.</source>
        <translation>对比两个输入，第二个作为固定的一方。</translation>
    </message>
    <message>
        <source>&amp;Add Your Own Map…</source>
        <translation>添加自备映射图(&amp;A)…</translation>
    </message>
    <message>
        <source>A 2-D .npy array or a grey picture, to lay over the photo.</source>
        <translation>叠加在照片上的二维 .npy 数组或灰度图。</translation>
    </message>
    <message>
        <source>As PDF, SVG, PNG or TIFF, or the slider&apos;s course as GIF or MP4, with its recipe inside.</source>
        <translation>导出为 PDF、SVG、PNG 或 TIFF，或将滑块全程导出为 GIF 或 MP4，内含配方。</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>显示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Pin to Compare</source>
        <translation>固定以便比较(&amp;P)</translation>
    </message>
    <message>
        <source>Keep this result, then change any setting to compare with it. A feature file is compared with the next that you choose.</source>
        <translation>保留此结果，然后更改任一设置与之比较。特征文件则与您接下来选择的文件比较。</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Next La&amp;yer</source>
        <translation>下一层(&amp;Y)</translation>
    </message>
    <message>
        <source>P&amp;revious Layer</source>
        <translation>上一层(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Enlarge a Panel, or Show All</source>
        <translation>放大一个面板或显示全部(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>What is like a place, in this photo and in the others</source>
        <translation>本照片及其他照片中与某位置相似之处</translation>
    </message>
    <message>
        <source>Several photos at once</source>
        <translation>同时查看多张照片</translation>
    </message>
    <message>
        <source>Ctrl+click in the list</source>
        <translation>在列表中按住 Ctrl 单击</translation>
    </message>
    <message>
        <source>Enlarge a panel</source>
        <translation>放大一个面板</translation>
    </message>
    <message>
        <source>Click its title</source>
        <translation>单击其标题</translation>
    </message>
    <message>
        <source>The paper&apos;s picture</source>
        <translation>论文中的图</translation>
    </message>
    <message>
        <source>VGG-16, as in Fig. 2 of Xu et al.: the root flattens each map.</source>
        <translation>VGG-16，如 Xu 等人的图 2：平方根使每张热图更平坦。</translation>
    </message>
    <message>
        <source>Where the root changes everything</source>
        <translation>平方根改变一切之处</translation>
    </message>
    <message>
        <source>DINOv2: the map before is nearly constant, and the root lifts the subject out of it.</source>
        <translation>DINOv2：之前的热图几乎恒定，平方根使主体从中显现。</translation>
    </message>
    <message>
        <source>Five iterations against exact</source>
        <translation>五次迭代与精确值</translation>
    </message>
    <message>
        <source>ResNet-50: five iterations get only part of the way.</source>
        <translation>ResNet-50：五次迭代只走了一部分路程。</translation>
    </message>
    <message>
        <source>%1 (downloads %2 MB)</source>
        <translation>%1（需下载 %2 MB）</translation>
    </message>
    <message>
        <source>Click the title, or press Esc, to see all panels.</source>
        <translation>单击标题或按 Esc 可查看所有面板。</translation>
    </message>
    <message>
        <source>Pinned: now change any setting.</source>
        <translation>已固定：现在请更改任一设置。</translation>
    </message>
    <message>
        <source>Pinned: now choose another file.</source>
        <translation>已固定：现在请选择另一个文件。</translation>
    </message>
    <message>
        <source>Click a place in one photo to see its likeness in the others.</source>
        <translation>单击一张照片中的某处，查看其他照片中与之相似的位置。</translation>
    </message>
    <message>
        <source>Click a map, the spectrum or a class to explore it, and a title to enlarge its panel.</source>
        <translation>单击热图、谱或类别以进一步查看，单击标题可放大其面板。</translation>
    </message>
    <message>
        <source>See Assumptions, below.</source>
        <translation>请参见下方的“假定”。</translation>
    </message>
    <message>
        <source>The window shows the first %1 of these photos. Compose takes any number.</source>
        <translation>窗口只显示其中前 %1 张照片。“排版”不限数量。</translation>
    </message>
    <message>
        <source>Rootscope shows what square-root normalisation does to a network&apos;s features, after Xu et al. and Gou et al.

It is free software under the GPL, version 3 or later. The sample photos come from scikit-image: by Rachel Michetti, Stefan van der Walt and Lav Varshney (CC0), and by NASA (public domain). The French and Chinese texts are machine-translated.</source>
        <translation>Rootscope 依据 Xu 等人和 Gou 等人的方法，展示平方根归一化对网络特征的作用。

它是自由软件，采用 GPL 第 3 版或更高版本。示例照片来自 scikit-image，作者为 Rachel Michetti、Stefan van der Walt 和 Lav Varshney（CC0），以及 NASA（公有领域）。法文和中文文本为机器翻译。</translation>
    </message>
    <message>
        <source>Assumptions: %1</source>
        <translation>假定：%1</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>The function&apos;s parameter, from %1 to %2.</source>
        <translation>函数的参数，从 %1 到 %2。</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>我的方法</translation>
    </message>
    <message>
        <source>Keep this method under a name, or go back to one that you kept.</source>
        <translation>为此方法命名并保存，或回到已保存的方法。</translation>
    </message>
    <message>
        <source>Find the best schedule of this many steps for the photos in the list.</source>
        <translation>为列表中的照片求出此步数下的最佳系数序列。</translation>
    </message>
    <message>
        <source>a,b,c of u ← a u + b u³ + c u⁵, with a semicolon between steps.</source>
        <translation>u ← a u + b u³ + c u⁵ 中的 a,b,c，各步之间用分号分隔。</translation>
    </message>
    <message>
        <source>The new singular value, from s, the largest s1, and norm.</source>
        <translation>由 s、最大值 s1 和 norm 得到的新奇异值。</translation>
    </message>
    <message>
        <source>Keep This…</source>
        <translation>保存此方法…</translation>
    </message>
    <message>
        <source>Forget This</source>
        <translation>删除此方法</translation>
    </message>
    <message>
        <source>Keep the Method</source>
        <translation>保存方法</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>A name is short, and has no colon, semicolon or question mark.</source>
        <translation>名称应简短，且不含冒号、分号或问号。</translation>
    </message>
    <message>
        <source>A fitted schedule has 1 to %1 steps. Set them with the slider.</source>
        <translation>拟合的系数序列有 1 到 %1 步。请用滑块设定。</translation>
    </message>
    <message>
        <source>Photos fitted to: %1. Copy the coefficients from here.</source>
        <translation>用于拟合的照片：%1 张。可从此处复制系数。</translation>
    </message>
    <message>
        <source>Sample photos</source>
        <translation>示例照片</translation>
    </message>
    <message>
        <source>Add Your Own Map</source>
        <translation>添加自备映射图</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>映射图</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>Step through the layers, from the first to the last.</source>
        <translation>从第一层到最后一层逐层查看。</translation>
    </message>
    <message>
        <source>None: features from a file</source>
        <translation>无：特征来自文件</translation>
    </message>
    <message>
        <source>Head: %1</source>
        <translation>分类头：%1</translation>
    </message>
    <message>
        <source>Leave out the locations that are like the photo&apos;s edge, and take the components of the rest.</source>
        <translation>去掉与照片边缘相似的位置，再对其余部分求主成分。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图</translation>
    </message>
    <message>
        <source>List the Photos in the Window</source>
        <translation>在窗口中列出照片</translation>
    </message>
    <message>
        <source>The list can then show those that normalisation fixed, or broke.</source>
        <translation>列表随后可显示被归一化纠正或弄错的照片。</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>The photos that the list shows; or a folder, a CSV file, CUB, Aircraft or Cars</source>
        <translation>列表中显示的照片；或文件夹、CSV 文件、CUB、Aircraft 或 Cars</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Linear CKA</source>
        <translation>线性 CKA</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>against</source>
        <translation>相对于</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Click a point to open its photo.</source>
        <translation>单击一个点以打开其照片。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Add Checkpoints…</source>
        <translation>添加检查点…</translation>
    </message>
    <message>
        <source>Values, with spaces between them</source>
        <translation>以空格分隔的取值</translation>
    </message>
    <message>
        <source>Give the values to sweep.</source>
        <translation>请给出要扫描的取值。</translation>
    </message>
    <message>
        <source>Quickly: the last layers, from cached features</source>
        <translation>快速：最后几层，使用缓存的特征</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Starting from</source>
        <translation>起始于</translation>
    </message>
    <message>
        <source>Training photos</source>
        <translation>训练照片</translation>
    </message>
    <message>
        <source>Held-out photos</source>
        <translation>留出的照片</translation>
    </message>
    <message>
        <source>Class token</source>
        <translation>类别标记</translation>
    </message>
    <message>
        <source>Leave-one-out, %</source>
        <translation>留一法，%</translation>
    </message>
    <message>
        <source>On %1 test photos, with 95% intervals</source>
        <translation>基于 %1 张测试照片，附 95% 区间</translation>
    </message>
    <message>
        <source>%1, before</source>
        <translation>%1，之前</translation>
    </message>
    <message>
        <source>%1, after</source>
        <translation>%1，之后</translation>
    </message>
    <message>
        <source>%1, change</source>
        <translation>%1，变化</translation>
    </message>
    <message>
        <source>Parts covered</source>
        <translation>部位覆盖率</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>指向命中率</translation>
    </message>
    <message>
        <source>Box share</source>
        <translation>框内占比</translation>
    </message>
    <message>
        <source>Rank correlation</source>
        <translation>秩相关</translation>
    </message>
    <message>
        <source>Effective rank</source>
        <translation>有效秩</translation>
    </message>
    <message>
        <source>Spectral decay</source>
        <translation>谱衰减</translation>
    </message>
    <message>
        <source>Distance from exact</source>
        <translation>与精确值的距离</translation>
    </message>
    <message>
        <source>Dotted: before</source>
        <translation>点线：之前</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>Means over %1 photos. An interval is Student&apos;s, of the paired change where there is one.</source>
        <translation>%1 张照片的均值。区间为 t 区间；有变化时为配对变化的区间。</translation>
    </message>
    <message>
        <source>Only %1 of them have a box or parts.</source>
        <translation>其中只有 %1 张带边框或部位。</translation>
    </message>
    <message>
        <source>Relative depth</source>
        <translation>相对深度</translation>
    </message>
    <message>
        <source>The standard probe, on the class token: %1.</source>
        <translation>基于类别标记的标准探针：%1。</translation>
    </message>
    <message>
        <source>The standard probe, on the mean over locations: %1.</source>
        <translation>基于各位置均值的标准探针：%1。</translation>
    </message>
    <message>
        <source>The whole network was fine-tuned.</source>
        <translation>整个网络已微调。</translation>
    </message>
    <message>
        <source>The network was fine-tuned from %1 on.</source>
        <translation>网络从 %1 起进行了微调。</translation>
    </message>
    <message>
        <source>The training loss went from %1 in the first epoch to %2 in the last.</source>
        <translation>训练损失从第一轮的 %1 变为最后一轮的 %2。</translation>
    </message>
    <message>
        <source>No photo was held out, so the last state is kept, better or not.</source>
        <translation>没有留出照片，因此无论好坏都保留最后的状态。</translation>
    </message>
    <message>
        <source>Epoch %1 is kept: on %2 held-out photos it takes the loss from %3 to %4, and the accuracy from %5 to %6.</source>
        <translation>保留第 %1 轮：在 %2 张留出照片上，损失从 %3 变为 %4，准确率从 %5 变为 %6。</translation>
    </message>
    <message>
        <source>This head holds no standard probe; train it again for one.</source>
        <translation>此分类头不含标准探针；重新训练即可获得。</translation>
    </message>
    <message>
        <source>Boxes and parts</source>
        <translation>边框和部位</translation>
    </message>
    <message>
        <source>Draw a data set&apos;s boxes and part points over its photos.</source>
        <translation>在照片上绘制数据集的边框和部位点。</translation>
    </message>
    <message>
        <source>Gather for a &amp;Figure, or Put Back</source>
        <translation>收集到图中或放回(&amp;F)</translation>
    </message>
    <message>
        <source>Put &amp;All Gathered Photos Back</source>
        <translation>放回所有收集的照片(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Data Set</source>
        <translation>数据集(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Survey…</source>
        <translation>统计(&amp;S)…</translation>
    </message>
    <message>
        <source>Measure what normalisation does over many photos, layers or models.</source>
        <translation>在多张照片、多个层或模型上测量归一化的作用。</translation>
    </message>
    <message>
        <source>Gathered for a figure</source>
        <translation>为图收集的</translation>
    </message>
    <message>
        <source>All photos</source>
        <translation>所有照片</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Confidence of the head</source>
        <translation>分类头的置信度</translation>
    </message>
    <message>
        <source>Fixed by normalisation</source>
        <translation>被归一化纠正的</translation>
    </message>
    <message>
        <source>Broken by normalisation</source>
        <translation>被归一化弄错的</translation>
    </message>
    <message>
        <source>Wrong either way</source>
        <translation>两者皆错的</translation>
    </message>
    <message>
        <source>Photos gathered for a figure: %1. Compose starts with them.</source>
        <translation>为图收集的照片：%1。排版将从它们开始。</translation>
    </message>
    <message>
        <source>Filter by name or label</source>
        <translation>按名称或标签筛选</translation>
    </message>
    <message>
        <source>Which photos to show</source>
        <translation>要显示的照片</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>排序依据</translation>
    </message>
    <message>
        <source>Largest first</source>
        <translation>从大到小</translation>
    </message>
    <message>
        <source>Scrub through the list</source>
        <translation>拖动浏览列表</translation>
    </message>
    <message>
        <source>As listed</source>
        <translation>按列出顺序</translation>
    </message>
    <message>
        <source>Measure the photos…</source>
        <translation>测量照片…</translation>
    </message>
    <message>
        <source>The later half of the layers</source>
        <translation>后一半的层</translation>
    </message>
    <message>
        <source>No epoch beat the loss of %1 on %2 held-out photos, so the frozen network is kept.</source>
        <translation>在 %2 张留出照片上，没有一轮的损失低于 %1，因此保留冻结的网络。</translation>
    </message>
    <message>
        <source>The classifier is also fitted to mirror images, as that lowers the held-out loss.</source>
        <translation>分类器也拟合了镜像，因为这会降低留出照片上的损失。</translation>
    </message>
    <message>
        <source>The window has no option %1.</source>
        <translation>窗口没有选项 %1。</translation>
    </message>
</context>
</TS>
